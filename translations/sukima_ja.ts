<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>sukima</name>
    <message>
        <source>What you call this construction</source>
        <translation>この構文の呼び名</translation>
    </message>
    <message>
        <source>An induced schema is a pattern of form. It has no semantic pole until you give it one.</source>
        <translation>帰納されたスキーマは形式のパターンです。意味を記述するまで、意味極はありません。</translation>
    </message>
    <message>
        <source>Show the pair that gave it</source>
        <translation>元になった対を表示</translation>
    </message>
    <message>
        <source>Generalisations</source>
        <translation>上位スキーマ</translation>
    </message>
    <message>
        <source>Specialisations</source>
        <translation>下位スキーマ</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致数</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>複雑性</translation>
    </message>
    <message>
        <source>anchors + slots</source>
        <translation>固定語数 + スロット数</translation>
    </message>
    <message>
        <source>Schematicity</source>
        <translation>スキーマ性</translation>
    </message>
    <message>
        <source>slots / (anchors + slots)</source>
        <translation>スロット数 / (固定語数 + スロット数)</translation>
    </message>
    <message>
        <source>Conventionality</source>
        <translation>慣習性</translation>
    </message>
    <message>
        <source>ln(1 + matches) / ln(1 + sentences)</source>
        <translation>ln(1 + 一致数) / ln(1 + 文数)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Describe the schema</source>
        <translation>スキーマの記述</translation>
    </message>
    <message>
        <source>More abstract: all its generalisations</source>
        <translation>より抽象的：すべての上位スキーマ</translation>
    </message>
    <message>
        <source>More specific: all its specialisations</source>
        <translation>より具体的：すべての下位スキーマ</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Nothing was changed.</source>
        <translation>メモリが足りません。何も変更されていません。</translation>
    </message>
    <message>
        <source>This did not work, and nothing was changed: %1</source>
        <translation>処理に失敗しました。何も変更されていません：%1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Map of the classes</source>
        <translation>クラスの地図</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Show only words seen at least this often</source>
        <translation>この頻度以上の語だけを表示</translation>
    </message>
    <message>
        <source>The class&apos;s words</source>
        <translation>クラスの語</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>The classes as in the paper&apos;s Table 1</source>
        <translation>論文の表1の形式によるクラス一覧</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>The word&apos;s classes</source>
        <translation>語の属するクラス</translation>
    </message>
    <message>
        <source>From the words most peculiar to the class to its most frequent</source>
        <translation>クラスに特有の語から高頻度の語まで</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the fit</source>
        <translation>推定結果を削除</translation>
    </message>
    <message>
        <source>Count, at least</source>
        <translation>最低頻度</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>名前…</translation>
    </message>
    <message>
        <source>Which words</source>
        <translation>表示する語</translation>
    </message>
    <message>
        <source>A word; press Enter</source>
        <translation>語を入力して Enter</translation>
    </message>
    <message>
        <source>Its position</source>
        <translation>語の位置</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>語</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Find classes</source>
        <translation>クラスを推定</translation>
    </message>
    <message>
        <source>The triples have changed since this fit was made.</source>
        <translation>この推定の後で三つ組が変更されています。</translation>
    </message>
    <message>
        <source>Fit again</source>
        <translation>再推定</translation>
    </message>
    <message>
        <source>Classes that are empty or repeat another: %1. The data supports fewer.</source>
        <translation>空のクラスや重複するクラスが %1 個あります。このデータにはクラス数が多すぎます。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>安定性</translation>
    </message>
    <message>
        <source>Type a word, or click one in a figure, to see how it is spread over the classes.</source>
        <translation>語を入力するか図の中の語をクリックすると、各クラスへの分布が表示されます。</translation>
    </message>
    <message>
        <source>Name the class</source>
        <translation>クラスの命名</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>クラス %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>≈: the pattern fits this sentence in more than one way. R realigns it.</source>
        <translation>≈：この文にはパターンの当てはめ方が複数あります。R で切り替えます。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>コンコーダンス</translation>
    </message>
    <message>
        <source>Show a random sample of this many hits</source>
        <translation>この件数を無作為に抽出して表示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The same seed gives the same sample</source>
        <translation>シードが同じなら同じ標本になります</translation>
    </message>
    <message>
        <source>Exclude or include</source>
        <translation>除外／除外解除</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>ラベル…</translation>
    </message>
    <message>
        <source>Realign</source>
        <translation>対応づけ</translation>
    </message>
    <message>
        <source>Show in the corpus</source>
        <translation>コーパスで表示</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Exclude (X)</source>
        <translation>除外 (X)</translation>
    </message>
    <message>
        <source>Label (L)</source>
        <translation>ラベル (L)</translation>
    </message>
    <message>
        <source>Realign (R)</source>
        <translation>対応づけ (R)</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>例文…</translation>
    </message>
    <message>
        <source>Export the selected lines, or all on show, as numbered examples with their sources.</source>
        <translation>選択した行、または表示中の全行を、出典つきの番号つき例文として書き出します。</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>除外：%1</translation>
    </message>
    <message>
        <source>Exclude or include hits</source>
        <translation>用例の除外／除外解除</translation>
    </message>
    <message>
        <source>A label for the selected hits, to sort and filter by:</source>
        <translation>選択した用例のラベル（並べ替えや絞り込みに使えます）：</translation>
    </message>
    <message>
        <source>Label hits</source>
        <translation>用例のラベルづけ</translation>
    </message>
    <message>
        <source>The pattern fits this sentence in one way only.</source>
        <translation>この文へのパターンの当てはめ方は一通りだけです。</translation>
    </message>
    <message>
        <source>Realign a hit</source>
        <translation>対応づけの変更</translation>
    </message>
    <message>
        <source>Export numbered examples</source>
        <translation>番号つき例文の書き出し</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>テキスト (*.txt)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Sentence lengths</source>
        <translation>文の長さ</translation>
    </message>
    <message>
        <source>Word frequencies</source>
        <translation>語の頻度</translation>
    </message>
    <message>
        <source>Remove the source</source>
        <translation>出典を削除</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三つ組</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Type or paste sentences…</source>
        <translation>文を入力・貼り付け…</translation>
    </message>
    <message>
        <source>Sentences: %1   Words: %2   Different words: %3</source>
        <translation>文数：%1   延べ語数：%2   異なり語数：%3</translation>
    </message>
    <message>
        <source>The corpus is empty. Drop a file on this window, or choose one.</source>
        <translation>コーパスは空です。ファイルをこのウィンドウにドロップするか、選択してください。</translation>
    </message>
    <message>
        <source>No schema tree has been grown from the corpus yet.</source>
        <translation>このコーパスのスキーマの木はまだありません。</translation>
    </message>
    <message>
        <source>Grow the tree</source>
        <translation>木を作る</translation>
    </message>
    <message>
        <source>Words in the sentence</source>
        <translation>文の語数</translation>
    </message>
    <message>
        <source>Rank of the word</source>
        <translation>語の順位</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Word boundaries</source>
        <translation>語の区切り</translation>
    </message>
    <message>
        <source>Kept whole</source>
        <translation>分割しない語</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>Held-out agreement</source>
        <translation>未学習文での一致率</translation>
    </message>
    <message>
        <source>Export the treebank…</source>
        <translation>ツリーバンクを書き出す…</translation>
    </message>
    <message>
        <source>Export the treebank</source>
        <translation>ツリーバンクの書き出し</translation>
    </message>
    <message>
        <source>Penn brackets (*.mrg)</source>
        <translation>Penn 形式の括弧表記 (*.mrg)</translation>
    </message>
    <message>
        <source>Learn from a treebank…</source>
        <translation>ツリーバンクから学習…</translation>
    </message>
    <message>
        <source>The ranking has learnt from a treebank.</source>
        <translation>順位づけはツリーバンクから学習済みです。</translation>
    </message>
    <message>
        <source>You have decided no sentence yet. Each decision improves the ranking of the others.</source>
        <translation>判断した文はまだありません。判断するたびに、他の文の順位づけが改善されます。</translation>
    </message>
    <message>
        <source>Open the queue</source>
        <translation>判断待ちを開く</translation>
    </message>
    <message>
        <source>Replayed on today&apos;s schemas — same: %1, changed: %2, ambiguous again: %3, no longer possible: %4</source>
        <translation>現在のスキーマで再適用 — 同じ：%1、変化：%2、再び曖昧：%3、導出不可：%4</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>On replay</source>
        <translation>再適用の結果</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Sentences decided</source>
        <translation>判断した文の数</translation>
    </message>
    <message>
        <source>Agreement, %</source>
        <translation>一致率（%）</translation>
    </message>
    <message>
        <source>Learn from a treebank</source>
        <translation>ツリーバンクから学習</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The derivation as a tree</source>
        <translation>導出の樹形図</translation>
    </message>
    <message>
        <source>The derivation as nested boxes</source>
        <translation>導出の入れ子図</translation>
    </message>
    <message>
        <source>The derivation rule by rule</source>
        <translation>導出を規則ごとに表示</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Two derivations side by side</source>
        <translation>二つの導出の比較</translation>
    </message>
    <message>
        <source>The rules in which they differ</source>
        <translation>両者で異なる規則</translation>
    </message>
    <message>
        <source>The probability of each span</source>
        <translation>各区間の確率</translation>
    </message>
    <message>
        <source>Probability by rank</source>
        <translation>順位ごとの確率</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>入れ子</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>順位別</translation>
    </message>
    <message>
        <source>Step through the rules from S down</source>
        <translation>S から順に規則をたどる</translation>
    </message>
    <message>
        <source>One rule back</source>
        <translation>前の規則</translation>
    </message>
    <message>
        <source>One rule on</source>
        <translation>次の規則</translation>
    </message>
    <message>
        <source>Its schema</source>
        <translation>スキーマへ</translation>
    </message>
    <message>
        <source>Its examples</source>
        <translation>用例へ</translation>
    </message>
    <message>
        <source>Its pair</source>
        <translation>対へ</translation>
    </message>
    <message>
        <source>Show the pair that gave rise to this rule&apos;s schema.</source>
        <translation>この規則のスキーマの元になった対を表示します。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The derivation&apos;s weight is the product of its rules&apos;.</source>
        <translation>導出の重みは、各規則の重みの積です。</translation>
    </message>
    <message>
        <source>Only one derivation is left, so there is nothing to compare it with.</source>
        <translation>導出が一つしか残っていないため、比較できません。</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>導出</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>寄与</translation>
    </message>
    <message>
        <source>The rule&apos;s part in log₁₀ of the ratio. The column sums to that logarithm.</source>
        <translation>比の log₁₀ に対するこの規則の寄与。列の合計がその対数になります。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>判断待ち</translation>
    </message>
    <message>
        <source>The tree was grown again, and your decisions were replayed on it.</source>
        <translation>木を作り直し、これまでの判断を再適用しました。</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>The share of the corpus to hold out</source>
        <translation>評価用に取り置くコーパスの割合</translation>
    </message>
    <message>
        <source>The same seed holds out the same sentences</source>
        <translation>シードが同じなら同じ文を取り置きます</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>論文どおり</translation>
    </message>
    <message>
        <source>Perplexities</source>
        <translation>パープレキシティ</translation>
    </message>
    <message>
        <source>Wins and losses</source>
        <translation>勝ち負け</translation>
    </message>
    <message>
        <source>By sentence length</source>
        <translation>文の長さ別</translation>
    </message>
    <message>
        <source>By unknown words</source>
        <translation>未知語数別</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>See how well the schemas predict sentences that they have not seen, beside n-gram models.</source>
        <translation>スキーマが未学習の文をどれだけ予測できるかを、n-gram モデルと比べます。</translation>
    </message>
    <message>
        <source>Evaluate on a held-out share</source>
        <translation>一部を取り置いて評価</translation>
    </message>
    <message>
        <source>Evaluate on a file…</source>
        <translation>ファイルで評価…</translation>
    </message>
    <message>
        <source>Sentences that the project has not seen</source>
        <translation>プロジェクトに含まれない文</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>取り置き</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Grows and trains afresh without those sentences, and tests on them.</source>
        <translation>取り置いた文を除いて木の作成と学習をやり直し、その文でテストします。</translation>
    </message>
    <message>
        <source>The corpus or the schemas have changed since this evaluation.</source>
        <translation>この評価の後でコーパスまたはスキーマが変更されています。</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>再評価</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Score a word</source>
        <translation>1語あたりのスコア</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>パープレキシティ</translation>
    </message>
    <message>
        <source>10 ^ (−Σ log₁₀ value of each sentence / words). Lower is better.</source>
        <translation>10 ^ (−Σ log₁₀ 各文の値 / 語数)。低いほど良い値です。</translation>
    </message>
    <message>
        <source>Sentences tested: %1. Left out as too long: %2.</source>
        <translation>テストした文：%1。長すぎて除いた文：%2。</translation>
    </message>
    <message>
        <source>These are not perplexities: an unseen filler of any length costs one event, so the values of all sentences sum to more than one.</source>
        <translation>これはパープレキシティではありません。未知の充填語を長さによらず一つの事象と数えるため、すべての文の値の和が 1 を超えます。</translation>
    </message>
    <message>
        <source>All models share one vocabulary, with words seen once as the unknown class, and count each sentence&apos;s end.</source>
        <translation>どのモデルも同じ語彙を使い、頻度 1 の語を未知語クラスとし、文末も数えます。</translation>
    </message>
    <message>
        <source>Unknown words in the sentence</source>
        <translation>文中の未知語数</translation>
    </message>
    <message>
        <source>The curve grows and trains four times, on ever more of the sentences.</source>
        <translation>文を増やしながら、木の作成と学習を 4 回行って曲線を描きます。</translation>
    </message>
    <message>
        <source>Draw the learning curve</source>
        <translation>学習曲線を描く</translation>
    </message>
    <message>
        <source>Training sentences</source>
        <translation>学習文の数</translation>
    </message>
    <message>
        <source>Perplexity over the whole vocabulary</source>
        <translation>全語彙でのパープレキシティ</translation>
    </message>
    <message>
        <source>The corpus is too small for a learning curve.</source>
        <translation>コーパスが小さすぎて学習曲線を描けません。</translation>
    </message>
    <message>
        <source>Schemas win by</source>
        <translation>スキーマの優位</translation>
    </message>
    <message>
        <source>log₁₀ (its probability under the schemas / under the 5-gram). Sort the other way for the losses.</source>
        <translation>log₁₀ (スキーマでの確率 / 5-gram での確率)。逆順に並べると、負けた文が見られます。</translation>
    </message>
    <message>
        <source>Held-out results</source>
        <translation>取り置きデータでの結果</translation>
    </message>
    <message>
        <source>The evidence for each number of classes</source>
        <translation>クラス数ごとの根拠</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>収束</translation>
    </message>
    <message>
        <source>Temperature %1, even share %2, counts from kin %3. Log-likelihood %4 after %5 steps. Pseudo-disambiguation pits the true object of each of %6 held-out triples, which tuning never saw, against one of similar frequency.</source>
        <translation>温度 %1、均等配分 %2、類似語からの頻度 %3。%5 ステップ後の対数尤度は %4。擬似曖昧性解消では、調整に使わなかった取り置きの三つ組 %6 件について、正しい目的語を頻度の近い別の語と競わせます。</translation>
    </message>
    <message>
        <source>Pseudo-disambiguation: these classes</source>
        <translation>擬似曖昧性解消：このクラス</translation>
    </message>
    <message>
        <source>By verb-object counts alone</source>
        <translation>動詞と目的語の共起頻度のみ</translation>
    </message>
    <message>
        <source>By subject-object counts alone</source>
        <translation>主語と目的語の共起頻度のみ</translation>
    </message>
    <message>
        <source>By the object&apos;s frequency alone</source>
        <translation>目的語の頻度のみ</translation>
    </message>
    <message>
        <source>Reciprocal rank: %1</source>
        <translation>逆順位：%1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Held-out gain, bits</source>
        <translation>取り置きでの利得（ビット）</translation>
    </message>
    <message>
        <source>EM step</source>
        <translation>EM ステップ</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目的関数</translation>
    </message>
    <message>
        <source>Copy or export the figure</source>
        <translation>図のコピー・書き出し</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>図をコピー</translation>
    </message>
    <message>
        <source>Export the figure…</source>
        <translation>図を書き出す…</translation>
    </message>
    <message>
        <source>Export in greyscale…</source>
        <translation>グレースケールで書き出す…</translation>
    </message>
    <message>
        <source>Copy as LaTeX forest</source>
        <translation>LaTeX forest 形式でコピー</translation>
    </message>
    <message>
        <source>Copy for RSyntaxTree</source>
        <translation>RSyntaxTree 形式でコピー</translation>
    </message>
    <message>
        <source>Copy as Penn brackets</source>
        <translation>Penn 形式でコピー</translation>
    </message>
    <message>
        <source>SVG, for Word and the web (*.svg)</source>
        <translation>SVG：Word・ウェブ用 (*.svg)</translation>
    </message>
    <message>
        <source>PDF, for LaTeX (*.pdf)</source>
        <translation>PDF：LaTeX 用 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>LaTeX forest (*.tex)</source>
        <translation>LaTeX forest (*.tex)</translation>
    </message>
    <message>
        <source>RSyntaxTree (*.txt)</source>
        <translation>RSyntaxTree (*.txt)</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>Show all of it (0)</source>
        <translation>全体を表示 (0)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>拡大 (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>縮小 (−)</translation>
    </message>
    <message>
        <source>Which fit to show</source>
        <translation>表示する推定結果</translation>
    </message>
    <message>
        <source>all verbs</source>
        <translation>すべての動詞</translation>
    </message>
    <message>
        <source>Fit %1: %2 classes, %3</source>
        <translation>推定 %1：%2 クラス、%3</translation>
    </message>
    <message>
        <source>Connectionist 1 (eq. %1)</source>
        <translation>コネクショニスト 1（式 %1）</translation>
    </message>
    <message>
        <source>Connectionist 2 (eq. %1)</source>
        <translation>コネクショニスト 2（式 %1）</translation>
    </message>
    <message>
        <source>Bayes (eq. %1)</source>
        <translation>ベイズ（式 %1）</translation>
    </message>
    <message>
        <source>How many classes</source>
        <translation>クラスの数</translation>
    </message>
    <message>
        <source>The same seed gives the same classes</source>
        <translation>シードが同じなら同じクラスになります</translation>
    </message>
    <message>
        <source>Plain EM</source>
        <translation>単純な EM</translation>
    </message>
    <message>
        <source>As published, without regularisation. It memorises sparse data.</source>
        <translation>論文どおり、正則化を行いません。疎なデータでは過学習します。</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Similar verbs</source>
        <translation>似た動詞</translation>
    </message>
    <message>
        <source>Add the ten verbs whose subjects and objects are most like those of the first verb.</source>
        <translation>最初の動詞と主語・目的語が最も似ている動詞を 10 語追加します。</translation>
    </message>
    <message>
        <source>Thesaurus…</source>
        <translation>シソーラス…</translation>
    </message>
    <message>
        <source>The Bunrui Goihyo&apos;s CSV, or a table of word and group</source>
        <translation>分類語彙表の CSV、または語とグループの表</translation>
    </message>
    <message>
        <source>Add the verbs that your thesaurus groups with the first verb.</source>
        <translation>シソーラスで最初の動詞と同じグループにある動詞を追加します。</translation>
    </message>
    <message>
        <source>EM step, for each restart</source>
        <translation>EM ステップ（試行ごと）</translation>
    </message>
    <message>
        <source>Choose a schema from the list, or type a pattern above.</source>
        <translation>一覧からスキーマを選ぶか、上にパターンを入力してください。</translation>
    </message>
    <message>
        <source>Search anywhere</source>
        <translation>文中も検索</translation>
    </message>
    <message>
        <source>banned</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>The sentences that the schema matches whole, repeats included and excluded hits left out.</source>
        <translation>全体がスキーマに一致する文の数。重複を含み、除外した用例は含みません。</translation>
    </message>
    <message>
        <source>From S, or from a pattern that you type here</source>
        <translation>S から、またはここに入力したパターンから</translation>
    </message>
    <message>
        <source>How many sentences</source>
        <translation>文の数</translation>
    </message>
    <message>
        <source>The same seed gives the same sentences</source>
        <translation>シードが同じなら同じ文になります</translation>
    </message>
    <message>
        <source>Generated sentences</source>
        <translation>生成された文</translation>
    </message>
    <message>
        <source>Its derivation</source>
        <translation>その導出</translation>
    </message>
    <message>
        <source>Draw sentences from the model, to see what it has learnt and what it has not.</source>
        <translation>モデルから文を生成して、何を学習でき、何を学習できていないかを確かめます。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>In the corpus</source>
        <translation>コーパス内</translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>既出</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>Export the grammar…</source>
        <translation>文法を書き出す…</translation>
    </message>
    <message>
        <source>Export the grammar</source>
        <translation>文法の書き出し</translation>
    </message>
    <message>
        <source>Slots with the same anchors on both sides share a category. Their numbers change whenever the tree does.</source>
        <translation>両側の固定語が同じスロットは同じカテゴリーになります。カテゴリーの番号は木が変わるたびに変わります。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用数</translation>
    </message>
    <message>
        <source>Each distinct span, category and alignment of a training sentence counts once.</source>
        <translation>学習文の区間・カテゴリー・対応の異なる組み合わせを、それぞれ 1 回と数えます。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Published score</source>
        <translation>論文のスコア</translation>
    </message>
    <message>
        <source>(count + 1) / (the category&apos;s uses + its distinct rules)</source>
        <translation>(頻度 + 1) / (カテゴリーの使用数 + カテゴリーの規則の異なり数)</translation>
    </message>
    <message>
        <source>Of this schema under the normalised scoring, between the category&apos;s two neighbouring words, or the sentence&apos;s edge where it has none. A flat filler&apos;s depends on all the words before it.</source>
        <translation>正規化スコアでの、カテゴリーの両隣の語（なければ文の端）の間におけるこのスキーマの確率。フラットな充填語の確率は、先行するすべての語に依存します。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Edit distance, as in the paper</source>
        <translation>編集距離（論文どおり）</translation>
    </message>
    <message>
        <source>Relative distance, which gives more specific schemas</source>
        <translation>相対距離（より具体的なスキーマになる）</translation>
    </message>
    <message>
        <source>Shortest sentence</source>
        <translation>最短の文</translation>
    </message>
    <message>
        <source>Longest sentence</source>
        <translation>最長の文</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Compare words by</source>
        <translation>語の比較基準</translation>
    </message>
    <message>
        <source>Surface forms</source>
        <translation>表層形</translation>
    </message>
    <message>
        <source>Lemmas</source>
        <translation>見出し語</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>大文字と小文字を区別しない</translation>
    </message>
    <message>
        <source>Words in a sentence</source>
        <translation>一文の語数</translation>
    </message>
    <message>
        <source>The present tree grew from %1 different sentences, and left out %2 for their length.</source>
        <translation>現在の木は異なり %1 文から作られ、%2 文は長さのため除かれました。</translation>
    </message>
    <message>
        <source>Your added, banned, starred and named schemas, your marks and your decisions are all kept.</source>
        <translation>追加・禁止・スター・命名したスキーマ、用例への印、判断はすべて保持されます。</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>木を作る</translation>
    </message>
    <message>
        <source>The pair and their schema</source>
        <translation>対とそのスキーマ</translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>次点の候補</translation>
    </message>
    <message>
        <source>Frontier size and abstractness by round</source>
        <translation>ラウンドごとのフロンティアの大きさと抽象度</translation>
    </message>
    <message>
        <source>The tree so far</source>
        <translation>ここまでの木</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Timeline of the steps</source>
        <translation>ステップのタイムライン</translation>
    </message>
    <message>
        <source>Predict, then reveal</source>
        <translation>予想してから見る</translation>
    </message>
    <message>
        <source>Hide each step&apos;s result until you ask for it.</source>
        <translation>「答えを見る」を押すまで、各ステップの結果を隠します。</translation>
    </message>
    <message>
        <source>Follow this sentence</source>
        <translation>この文を追う</translation>
    </message>
    <message>
        <source>Show its climb to S, and step along that alone.</source>
        <translation>この文が S に至る道筋を表示し、そのステップだけをたどります。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Back one round</source>
        <translation>1 ラウンド戻る</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>1 ステップ戻る</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>1 ステップ進む</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>1 ラウンド進む</translation>
    </message>
    <message>
        <source>The schema is new.</source>
        <translation>新しいスキーマです。</translation>
    </message>
    <message>
        <source>The schema is in the tree already.</source>
        <translation>このスキーマはすでに木にあります。</translation>
    </message>
    <message>
        <source>The first is its own abstraction, so it waits for the next round.</source>
        <translation>抽象の結果が一つ目と同じなので、次のラウンドを待ちます。</translation>
    </message>
    <message>
        <source>No word can be kept, so the first hangs under S.</source>
        <translation>残せる語がないので、一つ目は S の直下に置かれます。</translation>
    </message>
    <message>
        <source>Round %1, step %2 of %3. Distance %4. %5</source>
        <translation>ラウンド %1、ステップ %2 / %3。距離 %4。%5</translation>
    </message>
    <message>
        <source>Which schema do they give?</source>
        <translation>どんなスキーマになるでしょう？</translation>
    </message>
    <message>
        <source>The distance is |a| + |b| − 2 × the longest common subsequence; a relative one is divided by |a| + |b|.</source>
        <translation>距離は |a| + |b| − 2 × 最長共通部分列の長さです。相対距離はこれを |a| + |b| で割ります。</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>As near, but later</source>
        <translation>同距離で後順</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>より遠い</translation>
    </message>
    <message>
        <source>Nearest items</source>
        <translation>最も近い項目</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Frontier size</source>
        <translation>フロンティアの大きさ</translation>
    </message>
    <message>
        <source>Abstractness</source>
        <translation>抽象度</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Items on the frontier</source>
        <translation>フロンティアの項目数</translation>
    </message>
    <message>
        <source>Share of slots in the results</source>
        <translation>結果に占めるスロットの割合</translation>
    </message>
    <message>
        <source>Or type words or a pattern for it, and press Enter</source>
        <translation>または語やパターンを入力して Enter</translation>
    </message>
    <message>
        <source>Rules for the slot</source>
        <translation>スロットに使える規則</translation>
    </message>
    <message>
        <source>Double-click a rule for the outlined slot. Click another open slot in the tree to work on that one.</source>
        <translation>枠のついたスロットに使う規則をダブルクリックしてください。木の中の別の空きスロットをクリックすると、そちらに移ります。</translation>
    </message>
    <message>
        <source>The sentence step by step</source>
        <translation>文ができるまでの過程</translation>
    </message>
    <message>
        <source>Finish it by chance</source>
        <translation>残りを無作為に生成</translation>
    </message>
    <message>
        <source>Back one rule</source>
        <translation>規則を一つ戻す</translation>
    </message>
    <message>
        <source>Start again from S</source>
        <translation>S からやり直す</translation>
    </message>
    <message>
        <source>The sentence is complete.</source>
        <translation>文が完成しました。</translation>
    </message>
    <message>
        <source>Parse it</source>
        <translation>解析する</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>無作為</translation>
    </message>
    <message>
        <source>Of this schema, between the words on both sides of the slot.</source>
        <translation>スロットの両隣の語の間における、このスキーマの確率。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Import it again all the same</source>
        <translation>それでももう一度取り込む</translation>
    </message>
    <message>
        <source>Then grow the schema tree</source>
        <translation>続けてスキーマの木を作る</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>自動判別</translation>
    </message>
    <message>
        <source>Recognise them</source>
        <translation>自動判別</translation>
    </message>
    <message>
        <source>Already split by spaces</source>
        <translation>空白で分かち書き済み</translation>
    </message>
    <message>
        <source>Raw text; Japanese in short units</source>
        <translation>生テキスト（日本語は短単位）</translation>
    </message>
    <message>
        <source>Raw text; Japanese in long units</source>
        <translation>生テキスト（日本語は長単位）</translation>
    </message>
    <message>
        <source>Raw text; Japanese in strict long units</source>
        <translation>生テキスト（日本語は厳密な長単位）</translation>
    </message>
    <message>
        <source>IPADIC, unless you choose another folder</source>
        <translation>フォルダーを選ばなければ IPADIC</translation>
    </message>
    <message>
        <source>Words to keep whole, separated by commas</source>
        <translation>分割しない語をカンマ区切りで</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>A MeCab dictionary&apos;s folder</source>
        <translation>MeCab 辞書のフォルダー</translation>
    </message>
    <message>
        <source>MeCab dictionary</source>
        <translation>MeCab 辞書</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>分割しない語</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The project already has this text, as %1. It will not be added twice unless you say so.</source>
        <translation>このテキストは %1 としてすでにプロジェクトにあります。指定しない限り、重ねて追加はしません。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Set aside (%1)</source>
        <translation>対象外（%1）</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Column “%1”</source>
        <translation>列「%1」</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>レッスンを閉じる</translation>
    </message>
    <message>
        <source>%1 (%2/%3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Every change is kept. To hand this project on, give it a file with Save As.</source>
        <translation>変更はすべて保持されます。人に渡すには「名前を付けて保存」でファイルにしてください。</translation>
    </message>
    <message>
        <source>Every change is saved in %1</source>
        <translation>変更はすべて %1 に保存されます</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Japanese sample (model-written)</source>
        <translation>日本語サンプル（言語モデル作）</translation>
    </message>
    <message>
        <source>English sample (model-written)</source>
        <translation>英語サンプル（言語モデル作）</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Sukima project (*.sukima)</source>
        <translation>Sukima プロジェクト (*.sukima)</translation>
    </message>
    <message>
        <source>A sentence a line, or whole paragraphs</source>
        <translation>一行に一文、または段落のまま</translation>
    </message>
    <message>
        <source>Type or paste sentences</source>
        <translation>文の入力・貼り付け</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>入力したテキスト</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>プロジェクトに名前を付けて保存</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>レポートの書き出し</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>プロジェクトを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近のプロジェクト(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>ファイルを取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>フォルダーを取り込む(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Type or paste sentences…</source>
        <translation>文を入力・貼り付け(&amp;T)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export a report…</source>
        <translation>レポートを書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Grow the tree</source>
        <translation>木を作る(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>プレゼンテーションモード(&amp;P)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全画面表示(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help on this view</source>
        <translation>この画面のヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>レッスンファイルを開く…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Lesson (*.json)</source>
        <translation>レッスン (*.json)</translation>
    </message>
    <message>
        <source>&amp;About Sukima</source>
        <translation>Sukima について(&amp;A)</translation>
    </message>
    <message>
        <source>About Sukima</source>
        <translation>Sukima について</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R)：%1</translation>
    </message>
    <message>
        <source>A character that the file only describes; ※ stands for it</source>
        <translation>注記でのみ示された外字（※ で代用）</translation>
    </message>
    <message>
        <source>The header: title, author and key to the symbols</source>
        <translation>冒頭部：題名・著者・記号の説明</translation>
    </message>
    <message>
        <source>A heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>The colophon</source>
        <translation>奥付</translation>
    </message>
    <message>
        <source>An utterance with no intelligible word</source>
        <translation>聞き取れる語のない発話</translation>
    </message>
    <message>
        <source>Neither a header nor a tier</source>
        <translation>ヘッダーでもティアでもない行</translation>
    </message>
    <message>
        <source>%1: this is not a text file. If it is a Word or PDF document, save it as plain text first.</source>
        <translation>%1：テキストファイルではありません。Word や PDF の文書は、先にプレーンテキストで保存してください。</translation>
    </message>
    <message>
        <source>%1: the encoding cannot be told. Choose it yourself, or save the file as UTF-8.</source>
        <translation>%1：文字コードを判別できません。文字コードを指定するか、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>%1: the encoding “%2” is not known. Try UTF-8, UTF-16, CP932, EUC-JP or Windows-1252.</source>
        <translation>%1：文字コード「%2」は不明です。UTF-8、UTF-16、CP932、EUC-JP、Windows-1252 を試してください。</translation>
    </message>
    <message>
        <source>%1, line %2: a byte here is not %3. Choose the right encoding, or save the file as UTF-8.</source>
        <translation>%1、%2 行目：%3 として読めないバイトがあります。正しい文字コードを選ぶか、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>%1, line %2: a cell opens a quotation mark that never closes.</source>
        <translation>%1、%2 行目：セルの引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1：ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MB. Divide it and import the parts.</source>
        <translation>%1：ファイルが上限の %2 MB を超えています。分割して取り込んでください。</translation>
    </message>
    <message>
        <source>%1: the file cannot be read. Check that it is a file and that you may open it.</source>
        <translation>%1：読み込めません。ファイルであること、開く権限があることを確認してください。</translation>
    </message>
    <message>
        <source>%1: the file cannot be written. Check that the folder exists, that you may write to it and that the disk has room.</source>
        <translation>%1：書き込めません。フォルダーの有無、書き込み権限、ディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>%1: the folder has no files, or cannot be read.</source>
        <translation>%1：フォルダーにファイルがないか、フォルダーを読み込めません。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>%1: it is not clear what the columns hold. Head them “subject”, “verb” and “object”, or “text”, or assign them yourself (--columns on the command line).</source>
        <translation>%1：各列の内容を判別できません。見出しを「subject」「verb」「object」または「text」にするか、列の役割を指定してください（コマンドラインでは --columns）。</translation>
    </message>
    <message>
        <source>%1: the file is empty: it has no sentences and no triples.</source>
        <translation>%1：ファイルが空です。文も三つ組もありません。</translation>
    </message>
    <message>
        <source>%1: the file has triples, but no sentences.</source>
        <translation>%1：三つ組はありますが、文がありません。</translation>
    </message>
    <message>
        <source>Text outside any tree</source>
        <translation>木の外にあるテキスト</translation>
    </message>
    <message>
        <source>%2, line %3: brackets are nested deeper than the limit of %1.</source>
        <translation>%2、%3 行目：括弧の入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>%2, line %3: the file has more than the limit of %1 sentences.</source>
        <translation>%2、%3 行目：ファイルの文数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>%2, line %3: a sentence has more than %1 words. Check that the text marks where its sentences end.</source>
        <translation>%2、%3 行目：%1 語を超える文があります。文の終わりが示されているか確認してください。</translation>
    </message>
    <message>
        <source>%1: the table is past the limit of %2 columns, %3 cells or %4 MB of text.</source>
        <translation>%1：表が上限（%2 列、%3 セル、テキスト %4 MB のいずれか）を超えています。</translation>
    </message>
    <message>
        <source>%1: there is no column “%2”. The columns are: %3.</source>
        <translation>%1：列「%2」はありません。ある列：%3。</translation>
    </message>
    <message>
        <source>The row lacks a subject, a verb or an object</source>
        <translation>主語・動詞・目的語のいずれかがない行</translation>
    </message>
    <message>
        <source>The header again</source>
        <translation>見出し行の繰り返し</translation>
    </message>
    <message>
        <source>The count is zero</source>
        <translation>頻度が 0</translation>
    </message>
    <message>
        <source>The row has no text</source>
        <translation>テキストのない行</translation>
    </message>
    <message>
        <source>A title above the table</source>
        <translation>表の上の表題</translation>
    </message>
    <message>
        <source>Writing the table</source>
        <translation>表を書き出し中</translation>
    </message>
    <message>
        <source>Excel holds at most %1 rows. Export this table as CSV or TSV.</source>
        <translation>Excel で扱えるのは %1 行までです。CSV か TSV で書き出してください。</translation>
    </message>
    <message>
        <source>Row %1 has a cell too long for Excel. Export this table as CSV or TSV.</source>
        <translation>%1 行目に Excel には長すぎるセルがあります。CSV か TSV で書き出してください。</translation>
    </message>
    <message>
        <source>%1: a table&apos;s file name ends in .xlsx, .csv or .tsv.</source>
        <translation>%1：表のファイル名は .xlsx、.csv、.tsv のいずれかで終えてください。</translation>
    </message>
    <message>
        <source>%1: this is neither the Bunrui Goihyo&apos;s CSV nor a table of two columns, word and group.</source>
        <translation>%1：分類語彙表の CSV でも、語とグループの 2 列の表でもありません。</translation>
    </message>
    <message>
        <source>Choosing the settings on held-out triples</source>
        <translation>取り置きの三つ組で設定を選択中</translation>
    </message>
    <message>
        <source>Testing on held-out triples</source>
        <translation>取り置きの三つ組でテスト中</translation>
    </message>
    <message>
        <source>A fit has at most %1 classes and %2 restarts.</source>
        <translation>推定の上限は %1 クラス、試行 %2 回です。</translation>
    </message>
    <message>
        <source>%1 classes are more than the %2 different examples to fit them to. Ask for fewer classes.</source>
        <translation>クラス数 %1 が用例の異なり数 %2 を超えています。クラス数を減らしてください。</translation>
    </message>
    <message>
        <source>Fitting %1 classes</source>
        <translation>%1 クラスを推定中</translation>
    </message>
    <message>
        <source>Comparing slots</source>
        <translation>スロットを比較中</translation>
    </message>
    <message>
        <source>Classes come from how the fillers of different slots go together, so the pattern needs at least two slots.</source>
        <translation>クラスは別々のスロットの充填語の共起から求めるため、パターンにはスロットが二つ以上必要です。</translation>
    </message>
    <message>
        <source>Too few instances for classes: the pattern has %1, and at least %2 are needed. Try a more general pattern, search anywhere, or add text.</source>
        <translation>クラスの推定には用例が %2 件以上必要ですが、このパターンには %1 件しかありません。パターンを一般化するか、文中も検索するか、テキストを追加してください。</translation>
    </message>
    <message>
        <source>Choosing the settings on held-out instances</source>
        <translation>取り置きの用例で設定を選択中</translation>
    </message>
    <message>
        <source>“%1” never fills slot %2. The nearest spellings are: %3.</source>
        <translation>「%1」はスロット %2 に現れません。表記の近い語：%3。</translation>
    </message>
    <message>
        <source>There are no triples with a が-subject. Some have a は-subject, which you can include.</source>
        <translation>ガ格主語の三つ組がありません。「は」の主語をもつものはあり、対象に含めることができます。</translation>
    </message>
    <message>
        <source>There are no triples left: all are excluded.</source>
        <translation>三つ組が残っていません。すべて除外されています。</translation>
    </message>
    <message>
        <source>The thesaurus does not have the verb “%1”.</source>
        <translation>シソーラスに動詞「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” is an unknown subject: these triples do not have it. The nearest spellings are: %2.</source>
        <translation>「%1」は三つ組にない未知の主語です。表記の近い語：%2。</translation>
    </message>
    <message>
        <source>“%1” is an unknown verb: these triples do not have it. The nearest spellings are: %2.</source>
        <translation>「%1」は三つ組にない未知の動詞です。表記の近い語：%2。</translation>
    </message>
    <message>
        <source>“%1” is an unknown object: these triples do not have it. The nearest spellings are: %2.</source>
        <translation>「%1」は三つ組にない未知の目的語です。表記の近い語：%2。</translation>
    </message>
    <message>
        <source>The sentence has no words.</source>
        <translation>文に語がありません。</translation>
    </message>
    <message>
        <source>The sentence has %1 words, and parsing takes at most %2. Divide it into shorter ones.</source>
        <translation>この文は %1 語ですが、解析できるのは %2 語までです。短い文に分けてください。</translation>
    </message>
    <message>
        <source>The schemas fit this sentence in too many ways to hold in memory. Try a shorter one.</source>
        <translation>スキーマの当てはめ方が多すぎて、メモリに収まりません。もっと短い文で試してください。</translation>
    </message>
    <message>
        <source>There is no treebank yet: no sentence has a chosen derivation.</source>
        <translation>導出を決定した文がないため、ツリーバンクはまだありません。</translation>
    </message>
    <message>
        <source>Writing the grammar</source>
        <translation>文法を書き出し中</translation>
    </message>
    <message>
        <source>%1 was already imported, as %2, so nothing was added. To have it twice, import it as a repeat (--again on the command line).</source>
        <translation>%1 は %2 として取り込み済みのため、何も追加しませんでした。重ねて追加するには、再取り込みを指定してください（コマンドラインでは --again）。</translation>
    </message>
    <message>
        <source>A schema has at least one slot, and no limits on its slots. Limits are for searching.</source>
        <translation>スキーマにはスロットが一つ以上必要で、スロットに制限はつけられません。制限は検索専用です。</translation>
    </message>
    <message>
        <source>%1: there are no trees of 3 to 60 words to learn from. Use a CoNLL-U, Penn-style, KNP or CaboCha file.</source>
        <translation>%1：学習に使える 3〜60 語の木がありません。CoNLL-U、Penn 形式、KNP、CaboCha のファイルを使ってください。</translation>
    </message>
    <message>
        <source>The fit has classes 1 to %1.</source>
        <translation>この推定結果のクラスは 1〜%1 です。</translation>
    </message>
    <message>
        <source>%1: this is not a Sukima project. To use the text in a file, import it into a project.</source>
        <translation>%1：Sukima のプロジェクトではありません。ファイル内のテキストを使うには、プロジェクトに取り込んでください。</translation>
    </message>
    <message>
        <source>%1: another program is using the project. Try again when it has finished.</source>
        <translation>%1：別のプログラムがプロジェクトを使用中です。終わってからやり直してください。</translation>
    </message>
    <message>
        <source>%1: the project cannot be opened for writing: it or its folder is read-only, missing or was moved. Use a folder that you may write to.</source>
        <translation>%1：プロジェクトを書き込み用に開けません。ファイルかフォルダーが読み取り専用か、存在しないか、移動されています。書き込めるフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>%1: there is no such project, or the file is empty. Importing a file creates one.</source>
        <translation>%1：プロジェクトがないか、ファイルが空です。ファイルを取り込むとプロジェクトが作られます。</translation>
    </message>
    <message>
        <source>%1: the project was saved by a newer Sukima, in format %2; this one reads up to format %3. Update Sukima to open it.</source>
        <translation>%1：新しい Sukima により形式 %2 で保存されています。この版で読めるのは形式 %3 までです。Sukima を更新してください。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未決定</translation>
    </message>
    <message>
        <source>Truly ambiguous</source>
        <translation>本当に曖昧</translation>
    </message>
    <message>
        <source>None is right</source>
        <translation>正解なし</translation>
    </message>
    <message>
        <source>Sentences: %1. Words: %2. Schemas: %3.</source>
        <translation>文数：%1。語数：%2。スキーマ数：%3。</translation>
    </message>
    <message>
        <source>The schema tree</source>
        <translation>スキーマの木</translation>
    </message>
    <message>
        <source>Constructions</source>
        <translation>構文</translation>
    </message>
    <message>
        <source>Matches: %1.</source>
        <translation>一致数：%1。</translation>
    </message>
    <message>
        <source>Sub-constructions of %1</source>
        <translation>%1 の下位構文</translation>
    </message>
    <message>
        <source>Typical fillers</source>
        <translation>典型的な充填語</translation>
    </message>
    <message>
        <source>Today&apos;s tree no longer has the derivation that was chosen.</source>
        <translation>決定した導出は、現在の木では得られません。</translation>
    </message>
    <message>
        <source>Classes of fit %1: all verbs</source>
        <translation>推定 %1 のクラス：すべての動詞</translation>
    </message>
    <message>
        <source>Classes of fit %1: %2</source>
        <translation>推定 %1 のクラス：%2</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>再現手順</translation>
    </message>
    <message>
        <source>Made with Sukima %1. The corpus&apos;s checksum is %2; “sukima-cli info” shows it.</source>
        <translation>Sukima %1 で作成。コーパスのチェックサムは %2 です（「sukima-cli info」で確認できます）。</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>辞書</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>チェックサム</translation>
    </message>
    <message>
        <source>The tree was grown before the corpus last changed, so these commands will give another.</source>
        <translation>木を作った後でコーパスが変更されたため、これらのコマンドでは別の木になります。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを書き出し中</translation>
    </message>
    <message>
        <source>The project has no schema tree yet. Grow one first.</source>
        <translation>スキーマの木がまだありません。先に木を作ってください。</translation>
    </message>
    <message>
        <source>The corpus has changed since the tree was grown, so the models would not be comparable. Grow the tree again first.</source>
        <translation>木を作った後でコーパスが変更されたため、モデルを比較できません。先に木を作り直してください。</translation>
    </message>
    <message>
        <source>The project has no classes yet. Cluster its triples first.</source>
        <translation>クラスがまだありません。先に三つ組からクラスを推定してください。</translation>
    </message>
    <message>
        <source>The project has no fit numbered %1.</source>
        <translation>番号 %1 の推定結果はありません。</translation>
    </message>
    <message>
        <source>Saving the corpus</source>
        <translation>コーパスを保存中</translation>
    </message>
    <message>
        <source>Saving the tree</source>
        <translation>木を保存中</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>評定中</translation>
    </message>
    <message>
        <source>%1: there are no rows to rate. The table needs columns headed “subject”, “verb” and “object”.</source>
        <translation>%1：評定する行がありません。表には「subject」「verb」「object」という見出しの列が必要です。</translation>
    </message>
    <message>
        <source>The length range %1 to %2 must run upwards and lie within 1 to %3 words.</source>
        <translation>長さの範囲 %1〜%2 は、下限を上限以下とし、1〜%3 語に収めてください。</translation>
    </message>
    <message>
        <source>Round %1: pairing %2 items</source>
        <translation>ラウンド %1：%2 項目の対を作成中</translation>
    </message>
    <message>
        <source>Growing needs at least two different sentences of %1 to %2 words, and the corpus has %3. Add sentences or widen the range.</source>
        <translation>木を作るには %1〜%2 語の異なる文が二つ以上必要ですが、コーパスには %3 文しかありません。文を追加するか、範囲を広げてください。</translation>
    </message>
    <message>
        <source>A backslash needs a character after it, at character %1: %2</source>
        <translation>バックスラッシュの後には文字が必要です（%1 文字目）：%2</translation>
    </message>
    <message>
        <source>Two slots stand side by side; put a word between them, at character %1: %2</source>
        <translation>スロットが隣り合っています。間に語を入れてください（%1 文字目）：%2</translation>
    </message>
    <message>
        <source>This is not a part of speech such as NOUN, VERB, ADJ or NUM, at character %1: %2</source>
        <translation>NOUN、VERB、ADJ、NUM などの品詞名ではありません（%1 文字目）：%2</translation>
    </message>
    <message>
        <source>A length is written {2}, {1,3} or {2,} and is at least 1, at character %1: %2</source>
        <translation>長さは 1 以上で、{2}、{1,3}、{2,} のように書きます（%1 文字目）：%2</translation>
    </message>
    <message>
        <source>A pattern needs at least one word beside its slots, as in “kick X in the X” or 「XがXを守る」.</source>
        <translation>パターンには、「XがXを守る」や「kick X in the X」のように、スロット以外の語が一つ以上必要です。</translation>
    </message>
    <message>
        <source>A pattern has at most %1 words and slots.</source>
        <translation>パターンの語とスロットは合わせて %1 個までです。</translation>
    </message>
    <message>
        <source>Counting matches</source>
        <translation>一致数を集計中</translation>
    </message>
    <message>
        <source>Finding the most uncertain sentences</source>
        <translation>最も不確かな文を検索中</translation>
    </message>
    <message>
        <source>Training the n-gram baselines</source>
        <translation>比較用の n-gram を学習中</translation>
    </message>
    <message>
        <source>Comparing brackets</source>
        <translation>括弧づけを比較中</translation>
    </message>
    <message>
        <source>There is no sentence of at most %1 words to evaluate on.</source>
        <translation>評価に使える %1 語以下の文がありません。</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>評価中</translation>
    </message>
    <message>
        <source>No sentence of at most %1 words came of this. Start from a shorter schema.</source>
        <translation>%1 語以下の文を生成できませんでした。もっと短いスキーマから始めてください。</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>生成中</translation>
    </message>
    <message>
        <source>Learning from your decisions</source>
        <translation>判断から学習中</translation>
    </message>
    <message>
        <source>Replaying your decisions</source>
        <translation>判断を再適用中</translation>
    </message>
    <message>
        <source>Learning from the treebank</source>
        <translation>ツリーバンクから学習中</translation>
    </message>
    <message>
        <source>Learning word classes</source>
        <translation>語のクラスを学習中</translation>
    </message>
    <message>
        <source>Training the scorings</source>
        <translation>スコアを学習中</translation>
    </message>
    <message>
        <source>Finishing the models</source>
        <translation>モデルを仕上げ中</translation>
    </message>
    <message>
        <source>ICU could not divide the text: %1</source>
        <translation>ICU でテキストを分割できませんでした：%1</translation>
    </message>
    <message>
        <source>A project holds at most %1 sentences and %2 words.</source>
        <translation>プロジェクトの上限は %1 文、%2 語です。</translation>
    </message>
    <message>
        <source>There is no MeCab dictionary in “%1”. Japanese text needs one, such as IPADIC or UniDic in UTF-8.</source>
        <translation>「%1」に MeCab 辞書がありません。日本語テキストには、UTF-8 の IPADIC や UniDic などの辞書が必要です。</translation>
    </message>
    <message>
        <source>The MeCab dictionary in “%1” is in %2. Choose one in UTF-8.</source>
        <translation>「%1」の MeCab 辞書は %2 です。UTF-8 の辞書を選んでください。</translation>
    </message>
    <message>
        <source>MeCab could not analyse a sentence: %1</source>
        <translation>MeCab で文を解析できませんでした：%1</translation>
    </message>
    <message>
        <source>The corpus does not have the word “%1”.</source>
        <translation>コーパスに「%1」という語はありません。</translation>
    </message>
    <message>
        <source>No whole sentence has this pattern, but it occurs inside sentences: %1 of them. Search anywhere to see those.</source>
        <translation>全体がこのパターンに一致する文はありませんが、一部に含む文が %1 件あります。「文中も検索」で表示できます。</translation>
    </message>
    <message>
        <source>The corpus has all these words, but never in this arrangement.</source>
        <translation>どの語もコーパスにありますが、この並びでは現れません。</translation>
    </message>
    <message>
        <source>Type a verb first, to find its group.</source>
        <translation>グループを探すには、先に動詞を入力してください。</translation>
    </message>
    <message>
        <source>You added this schema yourself, so no pair gave rise to it.</source>
        <translation>手動で追加したスキーマなので、元になった対はありません。</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>コピーを保存中</translation>
    </message>
    <message>
        <source>%1: a figure&apos;s file name ends in .svg, .pdf or .png.</source>
        <translation>%1：図のファイル名は .svg、.pdf、.png のいずれかで終えてください。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not a lesson in JSON (%3).</source>
        <translation>%1、%2 行目：JSON 形式のレッスンではありません（%3）。</translation>
    </message>
    <message>
        <source>%1: step %2 lacks its “text”, or its “show” names no area of the window.</source>
        <translation>%1：ステップ %2 に「text」がないか、「show」がウィンドウの領域名になっていません。</translation>
    </message>
    <message>
        <source>%1: a lesson needs a “title” and “steps”, and its “sample” is “japanese” or “english”.</source>
        <translation>%1：レッスンには「title」と「steps」が必要で、「sample」は「japanese」か「english」にします。</translation>
    </message>
    <message>
        <source>A sentence here has at most %1 words.</source>
        <translation>ここで扱える文は %1 語までです。</translation>
    </message>
    <message>
        <source>The tree did not grow from this sentence: it is outside the length range, or newer than the tree.</source>
        <translation>この文は木の作成に使われていません。長さが範囲外か、木より後に追加された文です。</translation>
    </message>
    <message>
        <source>This pattern has no slot to compare.</source>
        <translation>このパターンには比較できるスロットがありません。</translation>
    </message>
    <message>
        <source>Choose two different slots of the pattern.</source>
        <translation>パターンの異なる二つのスロットを選んでください。</translation>
    </message>
    <message>
        <source>Choose two different source files.</source>
        <translation>異なる二つの出典ファイルを選んでください。</translation>
    </message>
    <message>
        <source>Type the pattern to compare this one with, and press Enter.</source>
        <translation>比較するパターンを入力して Enter を押してください。</translation>
    </message>
    <message>
        <source>The other pattern has no slot %1.</source>
        <translation>比較相手のパターンにスロット %1 はありません。</translation>
    </message>
    <message>
        <source>Type another word for one of the two positions given, to see both lists side by side.</source>
        <translation>指定した二つの位置の一方に別の語を入力すると、両方の一覧を並べて表示します。</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>絞り込み中</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>並べ替え中</translation>
    </message>
    <message>
        <source>Nonce words</source>
        <translation>未知語の実験</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>文法</translation>
    </message>
    <message>
        <source>Generate by hand</source>
        <translation>手で生成</translation>
    </message>
    <message>
        <source>Link an extension</source>
        <translation>拡張リンク</translation>
    </message>
    <message>
        <source>The construction network</source>
        <translation>構文ネットワーク</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Lay out afresh</source>
        <translation>配置し直す</translation>
    </message>
    <message>
        <source>Your construction network appears here. Star schemas, or name slot classes, to put them in it.</source>
        <translation>ここに構文ネットワークが表示されます。スキーマにスターをつけるか、スロットクラスに名前をつけると追加されます。</translation>
    </message>
    <message>
        <source>Now choose the construction that extends it. Choosing a linked one removes the link.</source>
        <translation>次に、拡張先の構文を選んでください。リンク済みの構文を選ぶとリンクを解除します。</translation>
    </message>
    <message>
        <source>Solid arrows are elaborations, and dashed ones your extensions. Drag a box to move it.</source>
        <translation>実線の矢印は精緻化、破線は自分で引いた拡張です。枠はドラッグで動かせます。</translation>
    </message>
    <message>
        <source>Move a construction</source>
        <translation>構文の移動</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>文</translation>
    </message>
    <message>
        <source>The same with made-up words; press Enter</source>
        <translation>一部を架空の語に替えた文を入力して Enter</translation>
    </message>
    <message>
        <source>Each model&apos;s value</source>
        <translation>各モデルの値</translation>
    </message>
    <message>
        <source>The best derivations before and after</source>
        <translation>置き換え前後の最良の導出</translation>
    </message>
    <message>
        <source>The first two rows are the paper&apos;s comparison, and are scores. The others are probabilities, in which an unknown word also pays for its share of the unknown class.</source>
        <translation>最初の 2 行は論文と同じ比較で、値はスコアです。他の行は確率で、未知語には未知語クラス内での割合も掛かります。</translation>
    </message>
    <message>
        <source>Type a sentence, then the same with some words swapped for made-up ones.</source>
        <translation>文を入力し、次にその一部を架空の語に置き換えた文を入力してください。</translation>
    </message>
    <message>
        <source>Exported as its base-10 logarithm.</source>
        <translation>常用対数で書き出されます。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>log₁₀ (after / before): −3 means a thousand times smaller.</source>
        <translation>log₁₀ (後 / 前)。−3 は 1000 分の 1 を意味します。</translation>
    </message>
    <message>
        <source>No schema matches the first sentence, so it has no skeleton to keep.</source>
        <translation>最初の文に一致するスキーマがないため、保たれる骨格もありません。</translation>
    </message>
    <message>
        <source>The skeleton held: %1</source>
        <translation>骨格は保たれました：%1</translation>
    </message>
    <message>
        <source>The skeleton changed from %1 to %2</source>
        <translation>骨格が %1 から %2 に変わりました</translation>
    </message>
    <message>
        <source>Below it</source>
        <translation>配下の文</translation>
    </message>
    <message>
        <source>A sentence or a pattern</source>
        <translation>文またはパターン</translation>
    </message>
    <message>
        <source>Another sentence or pattern</source>
        <translation>もう一つの文またはパターン</translation>
    </message>
    <message>
        <source>Abstract two sentences or schemas</source>
        <translation>二つの文やスキーマを抽象</translation>
    </message>
    <message>
        <source>Add the schema</source>
        <translation>スキーマを追加</translation>
    </message>
    <message>
        <source>Type two, or select two rows of the corpus or of the schema list and choose “Abstract the two selected” from their menu.</source>
        <translation>二つ入力するか、コーパスやスキーマ一覧で二行を選び、メニューの「選択した二つを抽象」を選んでください。</translation>
    </message>
    <message>
        <source>These two give no schema: they are the same, or no word can be kept.</source>
        <translation>この二つからスキーマはできません。両者が同じか、残せる語がありません。</translation>
    </message>
    <message>
        <source>This needs sentences, and the project has none yet.</source>
        <translation>文が必要ですが、プロジェクトにはまだありません。</translation>
    </message>
    <message>
        <source>Grow it again</source>
        <translation>作り直す</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>コーパス</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>Derivations</source>
        <translation>導出</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>語の候補</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Words, at most</source>
        <translation>最大語数</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>順位を更新</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>エントロピー</translation>
    </message>
    <message>
        <source>The queue has no more open sentences. Rank it again, or allow longer ones.</source>
        <translation>判断待ちの文はもうありません。順位を更新するか、最大語数を増やしてください。</translation>
    </message>
    <message>
        <source>Which schemas to list</source>
        <translation>一覧に表示するスキーマ</translation>
    </message>
    <message>
        <source>Most telling</source>
        <translation>特徴的なもの</translation>
    </message>
    <message>
        <source>All schemas</source>
        <translation>すべてのスキーマ</translation>
    </message>
    <message>
        <source>Outline of the tree</source>
        <translation>木のアウトライン</translation>
    </message>
    <message>
        <source>Starred and noted</source>
        <translation>スター・メモつき</translation>
    </message>
    <message>
        <source>Came with regrowth</source>
        <translation>作り直しで出現</translation>
    </message>
    <message>
        <source>Went with regrowth</source>
        <translation>作り直しで消失</translation>
    </message>
    <message>
        <source>Show only schemas with at least this many matches</source>
        <translation>一致数がこの値以上のスキーマだけを表示</translation>
    </message>
    <message>
        <source>Abstract the two selected</source>
        <translation>選択した二つを抽象</translation>
    </message>
    <message>
        <source>Telling</source>
        <translation>特徴度</translation>
    </message>
    <message>
        <source>√(matches − 2) × ln(matches / expected) × runs of anchors / anchors, where “expected” is how many sentences would hold all the anchors by chance. Schemas that repeat a better one are not listed.</source>
        <translation>√(一致数 − 2) × ln(一致数 / 期待値) × 固定語の連なりの数 / 固定語数。「期待値」は、偶然すべての固定語を含む文の数です。より良いスキーマと重複するものは表示しません。</translation>
    </message>
    <message>
        <source>Schemas that came: %1. That went: %2.</source>
        <translation>出現したスキーマ：%1。消失したスキーマ：%2。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Type a pattern, such as 「XからXがXされた」 or “kick X in the X”</source>
        <translation>パターンを入力（例：「XからXがXされた」「kick X in the X」）</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>文中も</translation>
    </message>
    <message>
        <source>★ Star</source>
        <translation>★ スター</translation>
    </message>
    <message>
        <source>Starred schemas make up the construction network and the report.</source>
        <translation>スターをつけたスキーマが、構文ネットワークとレポートに載ります。</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Keep the parser from using this schema.</source>
        <translation>このスキーマを解析に使わないようにします。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Let the parser use this schema, whatever the tree grows.</source>
        <translation>木の内容にかかわらず、このスキーマを解析に使えるようにします。</translation>
    </message>
    <message>
        <source>X is a slot. X{2} or X{1,3} limits its length, and X:NOUN its head. \X is the word X. Spaces set the word boundaries.</source>
        <translation>X はスロットです。X{2} や X{1,3} で長さを、X:NOUN で主要部を制限します。\X は X という語そのものです。空白は語の区切りになります。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>抽象の過程</translation>
    </message>
    <message>
        <source>About</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Slot classes</source>
        <translation>スロットクラス</translation>
    </message>
    <message>
        <source>Similar</source>
        <translation>類似</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Abstract two…</source>
        <translation>二つを抽象…</translation>
    </message>
    <message>
        <source>Pick any two sentences or schemas, and see the schema that they give.</source>
        <translation>文やスキーマを二つ選び、そこから得られるスキーマを確かめます。</translation>
    </message>
    <message>
        <source>Grow…</source>
        <translation>木を作る…</translation>
    </message>
    <message>
        <source>Sentences: %1</source>
        <translation>文数：%1</translation>
    </message>
    <message>
        <source>Type a sentence and press Enter</source>
        <translation>文を入力して Enter</translation>
    </message>
    <message>
        <source>Ranked derivations</source>
        <translation>導出の順位</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>これまでの回答</translation>
    </message>
    <message>
        <source>This one (T)</source>
        <translation>これに決定 (T)</translation>
    </message>
    <message>
        <source>None is right (W)</source>
        <translation>正解なし (W)</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>メモ…</translation>
    </message>
    <message>
        <source>Word boundaries…</source>
        <translation>語の区切り…</translation>
    </message>
    <message>
        <source>Spaces are the word boundaries.</source>
        <translation>空白が語の区切りになります。</translation>
    </message>
    <message>
        <source>Next (J)</source>
        <translation>次へ (J)</translation>
    </message>
    <message>
        <source>Go on to the next sentence of the queue.</source>
        <translation>判断待ちの次の文に進みます。</translation>
    </message>
    <message>
        <source>Parse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Take back an answer</source>
        <translation>回答の取り消し</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Take the most uncertain one</source>
        <translation>最も不確かな文を開く</translation>
    </message>
    <message>
        <source>Derivations: %1</source>
        <translation>導出：%1</translation>
    </message>
    <message>
        <source>Answers (%1)</source>
        <translation>回答（%1）</translation>
    </message>
    <message>
        <source>The schemas have changed since you decided this sentence: %1.</source>
        <translation>この文を判断した後でスキーマが変更されています：%1。</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>メモ：%1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Add the schema “%1”</source>
        <translation>スキーマ「%1」を追加</translation>
    </message>
    <message>
        <source>Show one source</source>
        <translation>出典で絞り込む</translation>
    </message>
    <message>
        <source>Show word boundaries</source>
        <translation>語の区切りを表示</translation>
    </message>
    <message>
        <source>Follow it up the tree</source>
        <translation>木を上へたどる</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Select a sentence first.</source>
        <translation>先に文を選んでください。</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>すべての出典</translation>
    </message>
    <message>
        <source>Edit the sentence</source>
        <translation>文の編集</translation>
    </message>
    <message>
        <source>Remove sentences</source>
        <translation>文を削除</translation>
    </message>
    <message>
        <source>The slot</source>
        <translation>対象のスロット</translation>
    </message>
    <message>
        <source>Slots like this one</source>
        <translation>似たスロット</translation>
    </message>
    <message>
        <source>Schemas like this one</source>
        <translation>似たスキーマ</translation>
    </message>
    <message>
        <source>Map of similar slots</source>
        <translation>似たスロットの地図</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>The cosine between the slots&apos; heads, each weighted by √count × its positive pointwise mutual information with the slot. The tree&apos;s commonest schemas are compared.</source>
        <translation>スロットに入る主要部どうしのコサイン。各語を √頻度 × スロットとの正の自己相互情報量で重みづけます。木の中の高頻度のスキーマを比較します。</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>類似度</translation>
    </message>
    <message>
        <source>Shared fillers</source>
        <translation>共通の充填語</translation>
    </message>
    <message>
        <source>The mean similarity of each slot to its counterpart.</source>
        <translation>各スロットと、対応するスロットとの類似度の平均。</translation>
    </message>
    <message>
        <source>Counterparts</source>
        <translation>対応</translation>
    </message>
    <message>
        <source>Slots that change places suggest an alternation.</source>
        <translation>スロットの位置が入れ替わっていれば、交替の可能性があります。</translation>
    </message>
    <message>
        <source>What to count of each filler</source>
        <translation>充填語のどの部分を数えるか</translation>
    </message>
    <message>
        <source>First content word</source>
        <translation>最初の内容語</translation>
    </message>
    <message>
        <source>Whole filler</source>
        <translation>充填語全体</translation>
    </message>
    <message>
        <source>Sub-constructions</source>
        <translation>下位構文</translation>
    </message>
    <message>
        <source>Its concordance</source>
        <translation>コンコーダンスへ</translation>
    </message>
    <message>
        <source>The slot to fill in</source>
        <translation>埋めるスロット</translation>
    </message>
    <message>
        <source>Fillers for the blank</source>
        <translation>空所に入る充填語</translation>
    </message>
    <message>
        <source>Fill in the blank</source>
        <translation>空所を埋める</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空所</translation>
    </message>
    <message>
        <source>Find slot classes</source>
        <translation>スロットクラスを推定</translation>
    </message>
    <message>
        <source>Fillers that go together form sub-constructions, as in “V(strike) X in the N(body part)”. Find classes to see this pattern&apos;s, and to fill in its blanks.</source>
        <translation>共起しやすい充填語は、「V(打撃) X in the N(身体部位)」のような下位構文をなします。クラスを推定すると、このパターンの下位構文を見たり、空所を埋めたりできます。</translation>
    </message>
    <message>
        <source>The instances have changed since these classes were found.</source>
        <translation>このクラスを推定した後で用例が変更されています。</translation>
    </message>
    <message>
        <source>Find them again</source>
        <translation>再推定</translation>
    </message>
    <message>
        <source>The fillers of these slots say little about each other, so read these classes with caution.</source>
        <translation>これらのスロットの充填語は互いの関連が弱いため、クラスの解釈には注意してください。</translation>
    </message>
    <message>
        <source>%1: anything</source>
        <translation>%1：指定なし</translation>
    </message>
    <message>
        <source>Filler</source>
        <translation>充填語</translation>
    </message>
    <message>
        <source>Σ P(class | the fillers given) × P(filler | class)</source>
        <translation>Σ P(クラス | 指定した充填語) × P(充填語 | クラス)</translation>
    </message>
    <message>
        <source>attested</source>
        <translation>実例あり</translation>
    </message>
    <message>
        <source>novel</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>The slots</source>
        <translation>スロット一覧</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>充填語</translation>
    </message>
    <message>
        <source>Frequency of the fillers by rank</source>
        <translation>充填語の順位と頻度</translation>
    </message>
    <message>
        <source>Collostructional analysis</source>
        <translation>コロストラクション分析</translation>
    </message>
    <message>
        <source>Simple collexemes</source>
        <translation>単純共起語彙素</translation>
    </message>
    <message>
        <source>Distinctive: two patterns</source>
        <translation>弁別的：二つのパターン</translation>
    </message>
    <message>
        <source>Distinctive: two sources</source>
        <translation>弁別的：二つの出典</translation>
    </message>
    <message>
        <source>Covarying collexemes</source>
        <translation>共変共起語彙素</translation>
    </message>
    <message>
        <source>The other pattern</source>
        <translation>比較するパターン</translation>
    </message>
    <message>
        <source>The other slot</source>
        <translation>もう一方のスロット</translation>
    </message>
    <message>
        <source>The first source</source>
        <translation>一つ目の出典</translation>
    </message>
    <message>
        <source>The second source</source>
        <translation>二つ目の出典</translation>
    </message>
    <message>
        <source>The 2×2 table of the selected filler</source>
        <translation>選択した充填語の 2×2 分割表</translation>
    </message>
    <message>
        <source>This pattern has no slot. Put an X where words may vary.</source>
        <translation>このパターンにはスロットがありません。語が入れ替わる位置に X を置いてください。</translation>
    </message>
    <message>
        <source>Rank of the filler</source>
        <translation>充填語の順位</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>延べ数</translation>
    </message>
    <message>
        <source>The hits that are not excluded.</source>
        <translation>除外されていない用例の数。</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>異なり数</translation>
    </message>
    <message>
        <source>The different fillers.</source>
        <translation>充填語の種類の数。</translation>
    </message>
    <message>
        <source>Hapaxes</source>
        <translation>単発語</translation>
    </message>
    <message>
        <source>The fillers that occur once.</source>
        <translation>一度だけ現れる充填語の数。</translation>
    </message>
    <message>
        <source>−Σ p log₂ p over the fillers, in bits.</source>
        <translation>充填語についての −Σ p log₂ p（ビット）。</translation>
    </message>
    <message>
        <source>Productivity</source>
        <translation>生産性</translation>
    </message>
    <message>
        <source>Hapaxes / tokens: the chance that the next filler is a new one.</source>
        <translation>単発語 / 延べ数。次の充填語が新しいものである確率です。</translation>
    </message>
    <message>
        <source>In the slot</source>
        <translation>スロット内</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>This pattern</source>
        <translation>このパターン</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>もう一方</translation>
    </message>
    <message>
        <source>With it</source>
        <translation>共起あり</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>共起なし</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Row total × column total / all, from the 2×2 table.</source>
        <translation>2×2 分割表の、行の合計 × 列の合計 / 総計。</translation>
    </message>
    <message>
        <source>Log-likelihood, 2 Σ O ln(O / E). Negative if the count is below expectation.</source>
        <translation>対数尤度比 2 Σ O ln(O / E)。頻度が期待値を下回ると負になります。</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>Fisher</translation>
    </message>
    <message>
        <source>−log₁₀ p of Fisher&apos;s exact test, two-sided; 1.3 is p = 0.05. Negative if the count is below expectation.</source>
        <translation>フィッシャーの正確確率検定（両側）の −log₁₀ p。1.3 が p = 0.05 に当たります。頻度が期待値を下回ると負になります。</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>その他すべて</translation>
    </message>
    <message>
        <source>Drop a file of sentences here</source>
        <translation>文の入ったファイルをここにドロップ</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Japanese sample</source>
        <translation>日本語サンプル</translation>
    </message>
    <message>
        <source>English sample</source>
        <translation>英語サンプル</translation>
    </message>
    <message>
        <source>About a thousand sentences each, written by a language model for practice. They are no evidence about a language.</source>
        <translation>各約 1000 文。言語モデルが練習用に書いたもので、言語についての証拠にはなりません。</translation>
    </message>
    <message>
        <source>Grow schemas from a corpus, weigh competing derivations, and find semantic frames.</source>
        <translation>コーパスからスキーマを抽象し、競合する導出を比べ、意味フレームを見つけます。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Your projects</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Delete this unnamed project</source>
        <translation>この無題のプロジェクトを削除</translation>
    </message>
    <message>
        <source>Delete the project</source>
        <translation>プロジェクトの削除</translation>
    </message>
    <message>
        <source>Delete “%1” for good? It has no other copy.</source>
        <translation>「%1」を完全に削除しますか？ 他にコピーはありません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 (unnamed, %2)</source>
        <translation>%1（無題、%2）</translation>
    </message>
    <message>
        <source>Projects that you open or begin will be listed here.</source>
        <translation>開いたり作成したりしたプロジェクトがここに並びます。</translation>
    </message>
    <message>
        <source>The three-layer network</source>
        <translation>三層ネットワーク</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>全モデル</translation>
    </message>
    <message>
        <source>Two words compared</source>
        <translation>二語の比較</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>評定</translation>
    </message>
    <message>
        <source>A table of subject, verb and object</source>
        <translation>主語・動詞・目的語の表</translation>
    </message>
    <message>
        <source>Rate a table</source>
        <translation>表を評定</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>表を選択…</translation>
    </message>
    <message>
        <source>Score each row of a table of subject, verb and object, to norm the stimuli of an experiment.</source>
        <translation>主語・動詞・目的語の表の各行にスコアをつけます。実験刺激の統制に使えます。</translation>
    </message>
    <message>
        <source>The word to compare with</source>
        <translation>比較する語</translation>
    </message>
    <message>
        <source>Which position is the blank</source>
        <translation>空所にする位置</translation>
    </message>
    <message>
        <source>Suggest objects</source>
        <translation>目的語の候補</translation>
    </message>
    <message>
        <source>Suggest subjects</source>
        <translation>主語の候補</translation>
    </message>
    <message>
        <source>Suggest verbs</source>
        <translation>動詞の候補</translation>
    </message>
    <message>
        <source>Suggest only words seen at least this often</source>
        <translation>この頻度以上の語だけを候補にする</translation>
    </message>
    <message>
        <source>Which word differs</source>
        <translation>入れ替える語</translation>
    </message>
    <message>
        <source>Another subject</source>
        <translation>別の主語</translation>
    </message>
    <message>
        <source>Another verb</source>
        <translation>別の動詞</translation>
    </message>
    <message>
        <source>Another object</source>
        <translation>別の目的語</translation>
    </message>
    <message>
        <source>Type the two words above, and the third is suggested at once.</source>
        <translation>上に二つの語を入力すると、残る一語の候補がすぐに表示されます。</translation>
    </message>
    <message>
        <source>unknown word</source>
        <translation>未知語</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>表を書き出す…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>表の書き出し</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel ブック (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV for Excel (*.csv)</source>
        <translation>Excel 用 CSV (*.csv)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>タブ区切りテキスト (*.tsv)</translation>
    </message>
    <message>
        <source>This pattern is not in the tree. Shown is its nearest generalisation, under which Add would hang it.</source>
        <translation>このパターンは木にありません。最も近い上位スキーマを表示しています。「追加」するとその下に置かれます。</translation>
    </message>
    <message>
        <source>Count は-subjects too</source>
        <translation>「は」の主語も数える</translation>
    </message>
    <message>
        <source>Choose the triples</source>
        <translation>三つ組の選択</translation>
    </message>
    <message>
        <source>Exclude or include (X)</source>
        <translation>除外／除外解除 (X)</translation>
    </message>
    <message>
        <source>Find their classes</source>
        <translation>クラスを推定</translation>
    </message>
    <message>
        <source>From</source>
        <translation>抽出元</translation>
    </message>
    <message>
        <source>Exclude or include triples</source>
        <translation>三つ組の除外／除外解除</translation>
    </message>
    <message>
        <source>Drag over words to say that they are a unit, or with the right button to say that they are not. From the keyboard: Shift and the arrows, then Y or N.</source>
        <translation>語をドラッグすると「まとまりである」、右ボタンでドラッグすると「まとまりでない」と回答できます。キーボードでは Shift と矢印キーで選び、Y か N を押します。</translation>
    </message>
    <message>
        <source>Not available under this scoring, which masks one of its rules.</source>
        <translation>規則の一つが排除されるため、このスコア方式では得られません。</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>誘導</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>論文</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Ambiguous again</source>
        <translation>再び曖昧</translation>
    </message>
    <message>
        <source>No longer possible</source>
        <translation>導出不可</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>導出</translation>
    </message>
    <message>
        <source>Its rank among all derivations under the scoring “%1”.</source>
        <translation>スコア方式「%1」での、すべての導出の中の順位。</translation>
    </message>
    <message>
        <source>The most informative questions come first.</source>
        <translation>情報量の多い質問から順に並びます。</translation>
    </message>
    <message>
        <source>%1 in class %2
P(word | class) = %3
P(class | word) = %4
Count: %5</source>
        <translation>クラス %2 の %1
P(語 | クラス) = %3
P(クラス | 語) = %4
頻度：%5</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Schemas, normalised</source>
        <translation>スキーマ（正規化）</translation>
    </message>
    <message>
        <source>The same without schemas</source>
        <translation>同じモデル（スキーマなし）</translation>
    </message>
    <message>
        <source>Schemas mixed with the 5-gram</source>
        <translation>スキーマと 5-gram の混合</translation>
    </message>
    <message>
        <source>Kneser-Ney 5-gram</source>
        <translation>Kneser-Ney 5-gram</translation>
    </message>
    <message>
        <source>Kneser-Ney 3-gram</source>
        <translation>Kneser-Ney 3-gram</translation>
    </message>
    <message>
        <source>Kneser-Ney 2-gram</source>
        <translation>Kneser-Ney 2-gram</translation>
    </message>
    <message>
        <source>Add-one bigram</source>
        <translation>加算スムージング 2-gram</translation>
    </message>
    <message>
        <source>Schemas, published score</source>
        <translation>スキーマ（論文のスコア）</translation>
    </message>
    <message>
        <source>The paper&apos;s bigram score</source>
        <translation>論文の 2-gram スコア</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>Aozora Bunko</source>
        <translation>青空文庫</translation>
    </message>
    <message>
        <source>Table of sentences</source>
        <translation>文の表</translation>
    </message>
    <message>
        <source>Table of triples</source>
        <translation>三つ組の表</translation>
    </message>
    <message>
        <source>Penn-style brackets</source>
        <translation>Penn 形式の括弧表記</translation>
    </message>
    <message>
        <source>already split into words</source>
        <translation>分かち書き済み</translation>
    </message>
    <message>
        <source>words by Unicode rules</source>
        <translation>Unicode の規則で分割</translation>
    </message>
    <message>
        <source>short units (%1)</source>
        <translation>短単位（%1）</translation>
    </message>
    <message>
        <source>long units (%1)</source>
        <translation>長単位（%1）</translation>
    </message>
    <message>
        <source>strict long units (%1)</source>
        <translation>厳密な長単位（%1）</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>他 %1 件…</translation>
    </message>
    <message>
        <source>Sentences that it matches: %1
Sentences below it in the tree: %2</source>
        <translation>一致する文：%1
木で配下にある文：%2</translation>
    </message>
    <message>
        <source>Choose the treebank…</source>
        <translation>ツリーバンクを選ぶ…</translation>
    </message>
    <message>
        <source>Changes by another program</source>
        <translation>他のプログラムによる変更</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save it there again</source>
        <translation>元の場所に保存し直す</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>もう一方の版を開く</translation>
    </message>
    <message>
        <source>From a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Save it repaired</source>
        <translation>修復して保存</translation>
    </message>
    <message>
        <source>Open the backup of %1</source>
        <translation>バックアップを開く（%1）</translation>
    </message>
    <message>
        <source>Open what is left</source>
        <translation>残っている部分を開く</translation>
    </message>
    <message>
        <source>Open a &amp;backup</source>
        <translation>バックアップを開く(&amp;B)</translation>
    </message>
    <message>
        <source>There is none yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>No class of this fit is like the one that you called: %1. The names are kept for a later fit, or for you to give again.</source>
        <translation>次の名前に当たるクラスは、この推定にはありません：%1。名前は残してあり、今後の推定で引き継がれるほか、付け直すこともできます。</translation>
    </message>
    <message>
        <source>That is no longer in the corpus, so nothing was changed.</source>
        <translation>対象がすでにコーパスにないため、何も変更していません。</translation>
    </message>
    <message>
        <source>A sentence has 1 to %1 words.</source>
        <translation>1 文の語数は 1〜%1 です。</translation>
    </message>
    <message>
        <source>That derivation or answer belongs to another sentence, so it was not saved.</source>
        <translation>その導出または回答は別の文のものなので、保存しませんでした。</translation>
    </message>
    <message>
        <source>What the ranking learnt from a treebank no longer applies, and Sukima 0.1.0 did not keep the treebank. Choose that file again (“teach” on the command line).</source>
        <translation>ツリーバンクから学習した内容が使えなくなりました。Sukima 0.1.0 はツリーバンクを保存していなかったため、そのファイルをもう一度選んでください（コマンドラインでは「teach」）。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>The schema tree was grown again from the corpus as it is now.</source>
        <translation>現在のコーパスからスキーマの木を作り直しました。</translation>
    </message>
    <message>
        <source>The schema tree could not be grown again: %1</source>
        <translation>スキーマの木を作り直せませんでした：%1</translation>
    </message>
    <message>
        <source>The ranking could not be learnt again: %1</source>
        <translation>順位付けを学習し直せませんでした：%1</translation>
    </message>
    <message>
        <source>The classes of fit %1 were found again.</source>
        <translation>推定 %1 のクラスを求め直しました。</translation>
    </message>
    <message>
        <source>The classes of fit %1 could not be found again, but their names are kept for a later fit: %2</source>
        <translation>推定 %1 のクラスを求め直せませんでした。名前は今後の推定のために残してあります：%2</translation>
    </message>
    <message>
        <source>The corpus has changed and no longer has that hit, so nothing was marked.</source>
        <translation>コーパスが変わってその用例がなくなったため、印は付けていません。</translation>
    </message>
    <message>
        <source>This change would have damaged the project, so it was not made.</source>
        <translation>プロジェクトを壊すおそれがあるため、この変更は行いませんでした。</translation>
    </message>
    <message>
        <source>Sentences that have it anywhere: %1.</source>
        <translation>文中に含む文：%1。</translation>
    </message>
    <message>
        <source>Hits excluded: %1.</source>
        <translation>除外した用例：%1。</translation>
    </message>
    <message>
        <source>Banned from parsing.</source>
        <translation>解析での使用は禁止されています。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>スター付き</translation>
    </message>
    <message>
        <source>The name of a source is lost. Its text is now under “%1”.</source>
        <translation>出典の名前が失われています。その本文は「%1」にまとめました。</translation>
    </message>
    <message>
        <source>Sentences of %1 that may have wrong words: %2. Check them against the file, or import it afresh.</source>
        <translation>%1 のうち、語が誤っているおそれのある文：%2。元のファイルと照合するか、取り込み直してください。</translation>
    </message>
    <message>
        <source>The vocabulary did not agree with the sentences, and was counted again.</source>
        <translation>語彙の頻度が文と合わなかったため、数え直しました。</translation>
    </message>
    <message>
        <source>Some triples are missing.</source>
        <translation>三つ組の一部が欠けています。</translation>
    </message>
    <message>
        <source>%1: the project is damaged. It was left as it is.</source>
        <translation>%1：プロジェクトが破損しています。ファイルには手を加えていません。</translation>
    </message>
    <message>
        <source>%1: the disk is full, so nothing was saved. The file is as it was.</source>
        <translation>%1：ディスクがいっぱいで保存できませんでした。ファイルは元のままです。</translation>
    </message>
    <message>
        <source>%1: the disk failed or is full, so nothing was saved. The file is as it was.</source>
        <translation>%1：ディスクの障害または容量不足で保存できませんでした。ファイルは元のままです。</translation>
    </message>
    <message>
        <source>A decision was left out, because its sentence is lost.</source>
        <translation>文が失われていた判断を 1 件除きました。</translation>
    </message>
    <message>
        <source>The derivation chosen for “%1” was not one of that sentence. Choose it again.</source>
        <translation>「%1」に選ばれていた導出は、この文のものではありませんでした。選び直してください。</translation>
    </message>
    <message>
        <source>Answers about “%1” that did not fit the sentence: %2.</source>
        <translation>「%1」への回答のうち、文に合わなかったもの：%2。</translation>
    </message>
    <message>
        <source>Damaged entries left out of %1: %2.</source>
        <translation>%1から除いた破損項目：%2。</translation>
    </message>
    <message>
        <source>the taught treebanks</source>
        <translation>学習したツリーバンク</translation>
    </message>
    <message>
        <source>%1: this file was imported into the project, so it was not overwritten. Choose another name.</source>
        <translation>%1：プロジェクトに取り込んだファイルなので、上書きしませんでした。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1: this file is a Sukima project, so it was not overwritten. Choose another name.</source>
        <translation>%1：Sukima のプロジェクトなので、上書きしませんでした。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 Its latest backup is %2</source>
        <translation>%1 最新のバックアップ：%2</translation>
    </message>
    <message>
        <source>%1: this is a backup, and is never changed. Work on a copy of it.</source>
        <translation>%1：バックアップは変更できません。コピーを作って作業してください。</translation>
    </message>
    <message>
        <source>%1: the project is truncated, as after a download or copy that did not finish. Copy it again, or open what is left of it (“repair” on the command line).</source>
        <translation>%1：プロジェクトが途中で切れています。ダウンロードやコピーが終わっていないようです。コピーし直すか、残っている部分を開いてください（コマンドラインでは「repair」）。</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>ファイルの末尾が欠けています。</translation>
    </message>
    <message>
        <source>%1: the file has been deleted or moved.</source>
        <translation>%1：ファイルが削除または移動されています。</translation>
    </message>
    <message>
        <source>%1: another program has changed or replaced the file, so nothing was saved over it.</source>
        <translation>%1：他のプログラムがファイルを変更または置換したため、上書きしていません。</translation>
    </message>
    <message>
        <source>the sources</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>the vocabulary</source>
        <translation>語彙</translation>
    </message>
    <message>
        <source>the sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>the sentences&apos; metadata</source>
        <translation>文のメタデータ</translation>
    </message>
    <message>
        <source>the triples</source>
        <translation>三つ組</translation>
    </message>
    <message>
        <source>the tree&apos;s settings</source>
        <translation>木の設定</translation>
    </message>
    <message>
        <source>the fits&apos; settings</source>
        <translation>推定の設定</translation>
    </message>
    <message>
        <source>your notes on schemas</source>
        <translation>スキーマのメモ</translation>
    </message>
    <message>
        <source>your marks on hits</source>
        <translation>用例に付けた印</translation>
    </message>
    <message>
        <source>your names for classes</source>
        <translation>クラスの名前</translation>
    </message>
    <message>
        <source>the triples that you excluded</source>
        <translation>除外した三つ組</translation>
    </message>
    <message>
        <source>your decisions</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>your construction network</source>
        <translation>構文ネットワーク</translation>
    </message>
    <message>
        <source>the table “%1”</source>
        <translation>表「%1」</translation>
    </message>
    <message>
        <source>Part of the file is unreadable, so some of %1 may be missing.</source>
        <translation>ファイルの一部が読めないため、%1の一部が欠けているおそれがあります。</translation>
    </message>
    <message>
        <source>Unreadable characters were replaced in %1.</source>
        <translation>%1の中の読めない文字を置き換えました。</translation>
    </message>
    <message>
        <source>Forget these names</source>
        <translation>これらの名前を消す</translation>
    </message>
    <message>
        <source>Not saved. Your latest work is only in this window.</source>
        <translation>保存されていません。最新の作業内容はこのウィンドウにしかありません。</translation>
    </message>
    <message>
        <source>Not saved in %1. Your work is in a rescue copy.</source>
        <translation>%1 には保存されていません。作業内容は退避用のコピーにあります。</translation>
    </message>
    <message>
        <source>Changes not yet saved: %1</source>
        <translation>未保存の変更：%1</translation>
    </message>
    <message>
        <source>%1 is damaged. It is repaired when you save or change anything.</source>
        <translation>%1 は破損しています。保存するか変更を加えると修復されます。</translation>
    </message>
    <message>
        <source>Your latest work is only in this window.</source>
        <translation>最新の作業内容はこのウィンドウにしかありません。</translation>
    </message>
    <message>
        <source>Meanwhile your work is kept as “%1”, which the start page lists.</source>
        <translation>それまでの間、作業内容は「%1」に退避しています（スタートページから開けます）。</translation>
    </message>
    <message>
        <source>This project was damaged. All that is sound in it has been opened.</source>
        <translation>このプロジェクトは破損していました。無事な部分はすべて開きました。</translation>
    </message>
    <message>
        <source>More repairs, which “sukima-cli info” lists: %1</source>
        <translation>その他の修復（「sukima-cli info」で一覧できます）：%1</translation>
    </message>
    <message>
        <source>%1, before the upgrade</source>
        <translation>%1、形式の更新前</translation>
    </message>
    <message>
        <source>%1, before the repair</source>
        <translation>%1、修復前</translation>
    </message>
    <message>
        <source>%1, before it was replaced</source>
        <translation>%1、置き換え前</translation>
    </message>
    <message>
        <source>The project is not saved</source>
        <translation>プロジェクトが保存されていません</translation>
    </message>
    <message>
        <source>Close, and lose it</source>
        <translation>破棄して閉じる</translation>
    </message>
    <message>
        <source>Close, and keep that copy</source>
        <translation>コピーを残して閉じる</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>シート「%1」</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>%1 of %2 files</source>
        <translation>%2ファイル中%1ファイル</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Keep headings, labels and boilerplate as sentences</source>
        <translation>見出し・ラベル・定型文も文として残す</translation>
    </message>
    <message>
        <source>Tier “%1”</source>
        <translation>注釈層「%1」</translation>
    </message>
    <message>
        <source>The tree is faulty, so only the words were kept</source>
        <translation>構文木に誤りがあるため、語だけを取り込みました</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>注</translation>
    </message>
    <message>
        <source>A dividing line</source>
        <translation>区切り線</translation>
    </message>
    <message>
        <source>Project Gutenberg&apos;s licence</source>
        <translation>Project Gutenberg のライセンス</translation>
    </message>
    <message>
        <source>Project Gutenberg&apos;s header</source>
        <translation>Project Gutenberg のヘッダー</translation>
    </message>
    <message>
        <source>%1: ChaMame&apos;s output needs the columns 書字形 and 品詞, and 文境界 or 語彙素.</source>
        <translation>%1：茶まめの出力には「書字形」と「品詞」の列と、「文境界」か「語彙素」の列が必要です。</translation>
    </message>
    <message>
        <source>Neither a morpheme nor a phrase</source>
        <translation>形態素でも文節でもない行</translation>
    </message>
    <message>
        <source>A %mor tier that does not line up with its words</source>
        <translation>語と対応しない %mor 行</translation>
    </message>
    <message>
        <source>%1: a concordance needs columns headed “Left”, “KWIC” and “Right”, or 前文脈, キー and 後文脈.</source>
        <translation>%1：コンコーダンスには「前文脈」「キー」「後文脈」、または「Left」「KWIC」「Right」の列が必要です。</translation>
    </message>
    <message>
        <source>Another hit in a sentence that was already read</source>
        <translation>読み込み済みの文にある別の用例</translation>
    </message>
    <message>
        <source>A line of the sentence has too few columns</source>
        <translation>列の足りない行がある文</translation>
    </message>
    <message>
        <source>The words of the sentence are not numbered in order</source>
        <translation>語の番号が順に並んでいない文</translation>
    </message>
    <message>
        <source>%1, line %2: the columns named here do not include FORM.</source>
        <translation>%1、%2 行目：ここに挙げられた列に FORM がありません。</translation>
    </message>
    <message>
        <source>%2, line %3: the file has more than the limit of %1 tiers.</source>
        <translation>%2、%3 行目：注釈層の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>%1: there is no tier “%2”. The tiers are: %3.</source>
        <translation>%1：注釈層「%2」はありません。注釈層は次のとおりです：%3。</translation>
    </message>
    <message>
        <source>An annotation outside the tiers of speech</source>
        <translation>発話の注釈層の外にある注釈</translation>
    </message>
    <message>
        <source>Save it as plain text or .docx first.</source>
        <translation>先にテキストか .docx で保存してください。</translation>
    </message>
    <message>
        <source>Save it as CSV or .xlsx first.</source>
        <translation>先に CSV か .xlsx で保存してください。</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <translation>先に展開してください。</translation>
    </message>
    <message>
        <source>Convert it to plain text or a table. If it is plain text already, choose that format (--format text).</source>
        <translation>テキストか表に変換してください。すでにテキストであれば、形式にテキストを選んでください（--format text）。</translation>
    </message>
    <message>
        <source>%1: this is %2, a format that Sukima does not read. %3</source>
        <translation>%1：これは %2 で、Sukima が読めない形式です。%3</translation>
    </message>
    <message>
        <source>%1: the file has a password, or is in an older format than its name says. Save it again without a password.</source>
        <translation>%1：パスワードが付いているか、拡張子が示すより古い形式です。パスワードなしで保存し直してください。</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文書</translation>
    </message>
    <message>
        <source>Concordance export</source>
        <translation>コンコーダンスの検索結果</translation>
    </message>
    <message>
        <source>TEI or BNC XML</source>
        <translation>TEI・BNC の XML</translation>
    </message>
    <message>
        <source>Tagged text (word/TAG)</source>
        <translation>タグ付きテキスト（語/タグ）</translation>
    </message>
    <message>
        <source>Vertical file</source>
        <translation>縦型（vertical）ファイル</translation>
    </message>
    <message>
        <source>ChaMame</source>
        <translation>茶まめ</translation>
    </message>
    <message>
        <source>Subtitles (SRT, VTT)</source>
        <translation>字幕（SRT、VTT）</translation>
    </message>
    <message>
        <source>Navigation or boilerplate</source>
        <translation>ナビゲーションや定型文</translation>
    </message>
    <message>
        <source>Deleted text</source>
        <translation>削除された語句</translation>
    </message>
    <message>
        <source>%1: the page is larger than the limit of %2 MB. Save it as plain text.</source>
        <translation>%1：ページが上限の %2 MB を超えています。テキストで保存してください。</translation>
    </message>
    <message>
        <source>%1: the page leaves too many elements open to be read. Save it as plain text.</source>
        <translation>%1：閉じられていない要素が多すぎて読み込めません。テキストで保存してください。</translation>
    </message>
    <message>
        <source>A quotation mark opens a cell and never closes it</source>
        <translation>セルの始めの引用符が閉じていません</translation>
    </message>
    <message>
        <source>Another sheet of the workbook</source>
        <translation>ブックの別のシート</translation>
    </message>
    <message>
        <source>%1: this is not a Word document (.docx).</source>
        <translation>%1：Word 文書（.docx）ではありません。</translation>
    </message>
    <message>
        <source>%1: nothing in it can be used. For example, line %2: %3 (%4).</source>
        <translation>%1：使える内容がありません。たとえば %2 行目：%3（%4）。</translation>
    </message>
    <message>
        <source>%1: this is a Word document, and a table is needed.</source>
        <translation>%1：これは Word 文書です。表が必要です。</translation>
    </message>
    <message>
        <source>%2, line %3: the attributes that apply here are longer than the limit of %1 bytes.</source>
        <translation>%2、%3 行目：ここにかかる属性が上限の %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>%2, line %3: the sentences&apos; attributes come to more than the limit of %1 MB. Divide the file and import the parts.</source>
        <translation>%2、%3 行目：文の属性の合計が上限の %1 MB を超えています。ファイルを分けて取り込んでください。</translation>
    </message>
    <message>
        <source>A tree that lacks a closing bracket</source>
        <translation>閉じ括弧の足りない構文木</translation>
    </message>
    <message>
        <source>A copyright notice or licence</source>
        <translation>著作権表示またはライセンス</translation>
    </message>
    <message>
        <source>A speaker&apos;s label, kept as a field</source>
        <translation>話者ラベル（属性として保持）</translation>
    </message>
    <message>
        <source>A bullet</source>
        <translation>箇条書きの記号</translation>
    </message>
    <message>
        <source>A number or judgement, kept as a field</source>
        <translation>番号または容認性判断（属性として保持）</translation>
    </message>
    <message>
        <source>It has a control character, which is not text</source>
        <translation>文字ではない制御文字を含みます</translation>
    </message>
    <message>
        <source>One of its words is blank or broken over lines</source>
        <translation>空の語か、行をまたぐ語を含みます</translation>
    </message>
    <message>
        <source>%2, line %3: a sentence is longer than the limit of %1 bytes. Check that the text marks where its sentences end.</source>
        <translation>%2、%3 行目：文が上限の %1 バイトを超えています。文の終わりが示されているか確かめてください。</translation>
    </message>
    <message>
        <source>A transcriber&apos;s note</source>
        <translation>書き起こしの注記</translation>
    </message>
    <message>
        <source>It has only invisible characters</source>
        <translation>見えない文字しかありません</translation>
    </message>
    <message>
        <source>A time that cannot be read</source>
        <translation>読み取れない時刻</translation>
    </message>
    <message>
        <source>Text outside any cue</source>
        <translation>字幕の外にあるテキスト</translation>
    </message>
    <message>
        <source>A sound or a speaker, not speech</source>
        <translation>発話ではなく、音や話者の表示</translation>
    </message>
    <message>
        <source>The count is missing, too large or not a whole number</source>
        <translation>頻度がないか、大きすぎるか、整数ではありません</translation>
    </message>
    <message>
        <source>The text runs on past the last column; a cell that holds the separator needs quotation marks</source>
        <translation>本文が最後の列をはみ出しています。区切り文字を含むセルは引用符で囲んでください</translation>
    </message>
    <message>
        <source>Text without tags</source>
        <translation>タグのないテキスト</translation>
    </message>
    <message>
        <source>The header</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Front or back matter</source>
        <translation>前付け・後付け</translation>
    </message>
    <message>
        <source>A stage direction</source>
        <translation>ト書き</translation>
    </message>
    <message>
        <source>A label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>An entity that the file does not define</source>
        <translation>ファイルで定義されていない実体参照</translation>
    </message>
    <message>
        <source>Neither a token nor markup</source>
        <translation>語でもタグでもない行</translation>
    </message>
    <message>
        <source>%1: there is no sheet “%2”. The sheets are: %3.</source>
        <translation>%1：シート「%2」はありません。シートは次のとおりです：%3。</translation>
    </message>
    <message>
        <source>%1: the workbook has more than the limit of %2 sheets.</source>
        <translation>%1：シートの数が上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>%2, line %3: its entities make the XML more than the limit of %1 times longer.</source>
        <translation>%2、%3 行目：実体参照を展開すると、XML の長さが上限の %1 倍を超えます。</translation>
    </message>
    <message>
        <source>%2, line %3: the XML is malformed (%1).</source>
        <translation>%2、%3 行目：XML の書式に誤りがあります（%1）。</translation>
    </message>
    <message>
        <source>%2, line %3: the XML declares more than the limit of %1 entities and attributes.</source>
        <translation>%2、%3 行目：実体と属性の宣言が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>%2, line %3: elements are nested deeper than the limit of %1.</source>
        <translation>%2、%3 行目：要素の入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>%2, line %3: an element has more than the limit of %1 attributes.</source>
        <translation>%2、%3 行目：要素の属性が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>%1: the file is damaged. Open it in the program that made it, and save it again.</source>
        <translation>%1：ファイルが壊れています。作成したプログラムで開き、保存し直してください。</translation>
    </message>
    <message>
        <source>%1: the file unpacks to more than the limit of %2 MB. Save it as CSV or plain text.</source>
        <translation>%1：展開すると上限の %2 MB を超えます。CSV かテキストで保存してください。</translation>
    </message>
    <message>
        <source>%1 looks like a README or a licence, so it was left out. To import it, name the file itself.</source>
        <translation>%1 は README かライセンスのようなので、取り込みませんでした。取り込むには、そのファイルを直接指定してください。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>README or licence</source>
        <translation>README・ライセンス</translation>
    </message>
    <message>
        <source>A sentence holds at most %1 bytes of text, and a project %2 MiB.</source>
        <translation>テキストは、一文につき %1 バイト、プロジェクト全体で %2 MiB までです。</translation>
    </message>
    <message>
        <source>A project&apos;s trees have at most %1 different relations. Check that the file&apos;s columns are in the usual order.</source>
        <translation>プロジェクトの構文木で使える関係ラベルは %1 種類までです。ファイルの列が通常の順に並んでいるか確かめてください。</translation>
    </message>
    <message>
        <source>The corpus has “%1” only inside longer words, such as “%2”.</source>
        <translation>コーパスに「%1」は、「%2」のような長い語の一部としてしか現れません。</translation>
    </message>
    <message>
        <source>Text, Word and web pages (*.txt *.docx *.html *.htm *.xhtml)</source>
        <translation>テキスト、Word、ウェブページ (*.txt *.docx *.html *.htm *.xhtml)</translation>
    </message>
    <message>
        <source>Tables and concordances (*.csv *.tsv *.xlsx *.txt)</source>
        <translation>表、コンコーダンス (*.csv *.tsv *.xlsx *.txt)</translation>
    </message>
    <message>
        <source>TEI and BNC XML (*.xml *.tei)</source>
        <translation>TEI・BNC の XML (*.xml *.tei)</translation>
    </message>
    <message>
        <source>Tagged and vertical files (*.vert *.vrt *.pos *.tt *.txt)</source>
        <translation>タグ付きテキスト、縦型ファイル (*.vert *.vrt *.pos *.tt *.txt)</translation>
    </message>
    <message>
        <source>Treebanks (*.conllu *.conllup *.mrg *.psd *.ptb *.knp *.cabocha)</source>
        <translation>ツリーバンク (*.conllu *.conllup *.mrg *.psd *.ptb *.knp *.cabocha)</translation>
    </message>
    <message>
        <source>MeCab, ChaMame and Juman output (*.mecab *.jmn *.csv *.txt)</source>
        <translation>MeCab、茶まめ、Juman の出力 (*.mecab *.jmn *.csv *.txt)</translation>
    </message>
    <message>
        <source>Transcripts and subtitles (*.cha *.eaf *.srt *.vtt)</source>
        <translation>書き起こし、字幕 (*.cha *.eaf *.srt *.vtt)</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>チェックを切り替える</translation>
    </message>
    <message>
        <source>Change the fields</source>
        <translation>属性を変更</translation>
    </message>
    <message>
        <source>A new field, such as genre</source>
        <translation>新しい属性（例：ジャンル）</translation>
    </message>
    <message>
        <source>Various: left as they are</source>
        <translation>値はさまざま（そのまま残します）</translation>
    </message>
    <message>
        <source>Remove the field, or keep it after all</source>
        <translation>この属性を削除する／削除を取りやめる</translation>
    </message>
    <message>
        <source>Two fields are named “%1”.</source>
        <translation>「%1」という名前の属性が二つあります。</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>言語を変更</translation>
    </message>
    <message>
        <source>Figures or marks, with no words</source>
        <translation>語を含まない数字や記号</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>属性には名前が必要です。</translation>
    </message>
    <message>
        <source>“%1” is not a language. Give a code such as en, de or ja.</source>
        <translation>「%1」は言語名ではありません。en、de、ja などのコードを指定してください。</translation>
    </message>
    <message>
        <source>Edits to sentences and their own fields, exclusions and decisions are kept in the project file, not in these commands.</source>
        <translation>文とその属性の編集、除外、判断はプロジェクトファイルに保存されており、これらのコマンドには含まれません。</translation>
    </message>
    <message>
        <source>Headings, licences, labels and whatever else did not become a sentence.</source>
        <translation>見出し、ライセンス、ラベルなど、文にならなかったものです。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>the sentences&apos; spelling and spacing</source>
        <translation>文の表記と空白</translation>
    </message>
    <message>
        <source>the sentences&apos; trees</source>
        <translation>文の構文木</translation>
    </message>
    <message>
        <source>the text that was set aside</source>
        <translation>対象外にしたテキスト</translation>
    </message>
    <message>
        <source>A sentence has at most %1 bytes, and no control characters.</source>
        <translation>文は %1 バイトまでで、制御文字は使えません。</translation>
    </message>
    <message>
        <source>Show the sentences with this field</source>
        <translation>この属性をもつ文を表示</translation>
    </message>
    <message>
        <source>Fields…</source>
        <translation>属性…</translation>
    </message>
    <message>
        <source>Any field</source>
        <translation>すべての属性</translation>
    </message>
    <message>
        <source>Select a sentence to read it among its neighbours.</source>
        <translation>文を選ぶと、前後の文とともに表示されます。</translation>
    </message>
    <message>
        <source>Sentences selected: %1. Their own fields go before those of their sources.</source>
        <translation>選択中の文：%1。文の属性は、出典の属性より優先されます。</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>言語…</translation>
    </message>
    <message>
        <source>Select one source or many to change them.</source>
        <translation>出典を選んで変更します。複数をまとめて選ぶこともできます。</translation>
    </message>
    <message>
        <source>Select a source first.</source>
        <translation>先に出典を選んでください。</translation>
    </message>
    <message>
        <source>Set aside from all sources, and not counted or searched</source>
        <translation>すべての出典で対象外にしたテキスト（集計も検索もされません）</translation>
    </message>
    <message>
        <source>Set aside from the selected sources, and not counted or searched</source>
        <translation>選択中の出典で対象外にしたテキスト（集計も検索もされません）</translation>
    </message>
    <message>
        <source>Nothing was set aside.</source>
        <translation>対象外にしたテキストはありません。</translation>
    </message>
    <message>
        <source>Nothing was set aside from the selected sources.</source>
        <translation>選択中の出典で対象外にしたテキストはありません。</translation>
    </message>
    <message>
        <source>Sources selected: %1. A value that you type holds for all of their sentences.</source>
        <translation>選択中の出典：%1。入力した値は、そのすべての文に適用されます。</translation>
    </message>
    <message>
        <source>Remove the sources</source>
        <translation>出典を削除</translation>
    </message>
    <message>
        <source>Text, Word, web pages, tables, subtitles, TEI, ELAN, CHAT, Aozora Bunko, concordances, tagged text or treebanks</source>
        <translation>テキスト、Word、ウェブページ、表、字幕、TEI、ELAN、CHAT、青空文庫、コンコーダンス、タグ付きテキスト、ツリーバンク</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>%1: this may be a concordance without a header. Choose its format yourself (--format concordance or --format table on the command line).</source>
        <translation>%1：見出し行のないコンコーダンスのようです。形式を指定してください（コマンドラインでは --format concordance または --format table）。</translation>
    </message>
    <message>
        <source>It is too long for one sentence</source>
        <translation>1 文としては長すぎます</translation>
    </message>
    <message>
        <source>The mark in the count may be a decimal point or may group its digits</source>
        <translation>頻度の記号が小数点か桁区切りか判別できません</translation>
    </message>
    <message>
        <source>Analysers</source>
        <translation>構文解析器</translation>
    </message>
    <message>
        <source>The treebank&apos;s language</source>
        <translation>ツリーバンクの言語</translation>
    </message>
    <message>
        <source>Recognise the language</source>
        <translation>言語を自動で判定</translation>
    </message>
    <message>
        <source>Train from a treebank…</source>
        <translation>ツリーバンクから学習…</translation>
    </message>
    <message>
        <source>Train from a treebank</source>
        <translation>ツリーバンクから学習</translation>
    </message>
    <message>
        <source>Treebank (*.conllu *.conll *.knp)</source>
        <translation>ツリーバンク (*.conllu *.conll *.knp)</translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation>学習を中止</translation>
    </message>
    <message>
        <source>With the analysers listed here. Your corrections stay, and so do trees and tags that came with a file.</source>
        <translation>この一覧の構文解析器を使います。手で修正した文と、ファイルに付いていた構文木や品詞はそのまま残ります。</translation>
    </message>
    <message>
        <source>An analyser gives text its tags, lemmas and trees. To get one for another language, choose a treebank in CoNLL-U, such as those of Universal Dependencies. A tenth of it is held out to measure the accuracy. Your own analysers serve all your projects, and go before those that come with Sukima.</source>
        <translation>構文解析器は、テキストに品詞、見出し語、構文木を付けます。ほかの言語の構文解析器を作るには、Universal Dependencies などの CoNLL-U 形式のツリーバンクを選んでください。その 1 割は精度の測定のために取り分けます。自分で学習させた構文解析器はすべてのプロジェクトで使え、付属のものより優先されます。</translation>
    </message>
    <message>
        <source>Training takes a few minutes for 100,000 words. The status bar shows how far it is. Closing this window stops it.</source>
        <translation>学習には 10 万語で数分かかります。進み具合はステータスバーに表示されます。このウィンドウを閉じると中止します。</translation>
    </message>
    <message>
        <source>Select an analyser that you trained.</source>
        <translation>自分で学習させた構文解析器を選んでください。</translation>
    </message>
    <message>
        <source>Remove your analyser for %1? That cannot be undone, but the trees that it gave stay.</source>
        <translation>%1の構文解析器を削除しますか。元には戻せませんが、すでに付けた構文木は残ります。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>%1 — sentences: %2, words: %3, triples: %4</source>
        <translation>%1 — 文：%2、語：%3、三つ組：%4</translation>
    </message>
    <message>
        <source>%1 — sentences: %2, words: %3</source>
        <translation>%1 — 文：%2、語：%3</translation>
    </message>
    <message>
        <source>Export the corpus</source>
        <translation>コーパスを書き出す</translation>
    </message>
    <message>
        <source>Export the corpus as CoNLL-&amp;U…</source>
        <translation>コーパスを CoNLL-U で書き出す(&amp;U)…</translation>
    </message>
    <message>
        <source>A&amp;nalysers…</source>
        <translation>構文解析器(&amp;N)…</translation>
    </message>
    <message>
        <source>Sukima %1, free software under the GNU GPL, version 3 or later.

Schemas follow Wu and Matsumoto, “A Language Model based on Cognitive Grammar”. Frames follow Hotta, Kimura, Terai and Nakagawa, “Construction of Computational Models of Sentence Generation based on a Statistical Language Analysis”.

The analysers are under CC BY-SA 4.0. File → Analysers credits their treebanks.</source>
        <translation>Sukima %1 は、GNU GPL バージョン 3 以降に基づく自由ソフトウェアです。

スキーマは Wu and Matsumoto “A Language Model based on Cognitive Grammar” に、フレームは Hotta, Kimura, Terai and Nakagawa “Construction of Computational Models of Sentence Generation based on a Statistical Language Analysis” に基づいています。

付属の構文解析器のライセンスは CC BY-SA 4.0 です。学習に使ったツリーバンクは「ファイル → 構文解析器」に記載しています。</translation>
    </message>
    <message>
        <source>Analysing the sentences</source>
        <translation>文を構文解析しています</translation>
    </message>
    <message>
        <source>There are no triples, since the sentences have not been analysed yet. Analyse them in the Corpus workspace (“analyse” on the command line).</source>
        <translation>文がまだ構文解析されていないため、三つ組がありません。コーパスの画面で構文解析してください（コマンドラインでは「analyse」）。</translation>
    </message>
    <message>
        <source>There are no triples. %1</source>
        <translation>三つ組がありません。%1</translation>
    </message>
    <message>
        <source>There are no triples. Import text in which active verbs have a subject and an object, or a table of subjects, verbs and objects.</source>
        <translation>三つ組がありません。能動態の動詞が主語と目的語をとる文章か、主語・動詞・目的語の表を取り込んでください。</translation>
    </message>
    <message>
        <source>Testing the analyser</source>
        <translation>構文解析器の精度を測っています</translation>
    </message>
    <message>
        <source>Text whose language is not known gets no tags, trees or triples. Give its source a language (“sources --language” on the command line).</source>
        <translation>言語が不明なテキストには、品詞、構文木、三つ組が付きません。出典の言語を指定してください（コマンドラインでは「sources --language」）。</translation>
    </message>
    <message>
        <source>The analyser for %1 is damaged or from another version, so such text gets no trees or triples. Train it again, or remove it: %2</source>
        <translation>%1の構文解析器が壊れているか、別のバージョンのものであるため、構文木と三つ組が付きません。学習し直すか、削除してください：%2</translation>
    </message>
    <message>
        <source>The analyser for %1 that comes with Sukima is missing or damaged, so such text gets no trees or triples. Install Sukima again.</source>
        <translation>Sukima に付属する%1の構文解析器が見つからないか壊れているため、構文木と三つ組が付きません。Sukima をインストールし直してください。</translation>
    </message>
    <message>
        <source>There is no analyser for %1, so such text gets no tags, trees or triples. Train one from a CoNLL-U treebank (“train” on the command line).</source>
        <translation>%1の構文解析器がないため、品詞、構文木、三つ組が付きません。CoNLL-U のツリーバンクから学習させてください（コマンドラインでは「train」）。</translation>
    </message>
    <message>
        <source>You have no analyser of your own for %1 that could be removed.</source>
        <translation>自分で学習させた%1の構文解析器がないため、削除できません。</translation>
    </message>
    <message>
        <source>%1: there are no dependency trees in it. Use a CoNLL-U file whose HEAD and DEPREL columns are filled in.</source>
        <translation>%1：係り受けの木がありません。HEAD と DEPREL の列が埋まった CoNLL-U ファイルを使ってください。</translation>
    </message>
    <message>
        <source>%1: its language is not clear. Choose one (--language on the command line).</source>
        <translation>%1：言語を判定できません。言語を選んでください（コマンドラインでは --language）。</translation>
    </message>
    <message>
        <source>%1: it seems to be in %2, and the rest in %3. If they are one language, choose it (--language on the command line).</source>
        <translation>%1：このファイルは%2、ほかは%3のようです。同じ言語であれば、その言語を選んでください（コマンドラインでは --language）。</translation>
    </message>
    <message>
        <source>A treebank needs at least %1 trees, so that some can be held out for testing. This one has %2.</source>
        <translation>評価用に一部を取り分けるため、ツリーバンクには木が %1 個以上必要です。このツリーバンクには %2 個しかありません。</translation>
    </message>
    <message>
        <source>This sentence has no tree to correct.</source>
        <translation>この文には修正できる構文木がありません。</translation>
    </message>
    <message>
        <source>A word&apos;s head is another of the sentence&apos;s %1 words, or the root.</source>
        <translation>係り先には、この文の %1 語のうちほかの語か、「なし」を指定します。</translation>
    </message>
    <message>
        <source>There is nothing to analyse: each sentence has its tree already.</source>
        <translation>すべての文に構文木があるため、構文解析するものはありません。</translation>
    </message>
    <message>
        <source>The sentence has only %1 words.</source>
        <translation>この文には %1 語しかありません。</translation>
    </message>
    <message>
        <source>The corpus has no sentences to export.</source>
        <translation>コーパスに書き出せる文がありません。</translation>
    </message>
    <message>
        <source>Writing the corpus</source>
        <translation>コーパスを書き出しています</translation>
    </message>
    <message>
        <source>head of the sentence</source>
        <translation>文の主辞</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>subject of a passive</source>
        <translation>受動文の主語</translation>
    </message>
    <message>
        <source>object</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>indirect object</source>
        <translation>間接目的語</translation>
    </message>
    <message>
        <source>oblique phrase</source>
        <translation>斜格の句</translation>
    </message>
    <message>
        <source>modifier of a noun</source>
        <translation>名詞の修飾語</translation>
    </message>
    <message>
        <source>possessor</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>noun coordinated with its head</source>
        <translation>係り先と並列する名詞</translation>
    </message>
    <message>
        <source>adjectival modifier</source>
        <translation>形容詞の修飾語</translation>
    </message>
    <message>
        <source>adverbial modifier</source>
        <translation>副詞の修飾語</translation>
    </message>
    <message>
        <source>determiner</source>
        <translation>限定詞</translation>
    </message>
    <message>
        <source>numeral</source>
        <translation>数詞</translation>
    </message>
    <message>
        <source>case marker or preposition</source>
        <translation>格標識・前置詞</translation>
    </message>
    <message>
        <source>auxiliary</source>
        <translation>助動詞</translation>
    </message>
    <message>
        <source>passive auxiliary</source>
        <translation>受動の助動詞</translation>
    </message>
    <message>
        <source>copula</source>
        <translation>コピュラ</translation>
    </message>
    <message>
        <source>marker of a clause</source>
        <translation>節の標識</translation>
    </message>
    <message>
        <source>clause as subject</source>
        <translation>主語となる節</translation>
    </message>
    <message>
        <source>complement clause</source>
        <translation>補文</translation>
    </message>
    <message>
        <source>complement clause with the same subject</source>
        <translation>主語が同じ補文</translation>
    </message>
    <message>
        <source>complement without a subject of its own</source>
        <translation>主語を持たない補語</translation>
    </message>
    <message>
        <source>adverbial clause</source>
        <translation>副詞節</translation>
    </message>
    <message>
        <source>adverbial clause with the same subject</source>
        <translation>主語が同じ副詞節</translation>
    </message>
    <message>
        <source>clause that modifies a noun</source>
        <translation>連体節</translation>
    </message>
    <message>
        <source>relative clause</source>
        <translation>関係節</translation>
    </message>
    <message>
        <source>relative clause whose head is its subject</source>
        <translation>主名詞が主語にあたる連体節</translation>
    </message>
    <message>
        <source>relative clause whose head is its object</source>
        <translation>主名詞が目的語にあたる連体節</translation>
    </message>
    <message>
        <source>relative clause whose head has another case</source>
        <translation>主名詞がその他の格にあたる連体節</translation>
    </message>
    <message>
        <source>noun&apos;s clause with the subject of the clause above</source>
        <translation>上の節と主語が同じ連体節</translation>
    </message>
    <message>
        <source>conjunct</source>
        <translation>並列する要素</translation>
    </message>
    <message>
        <source>conjunction</source>
        <translation>接続詞</translation>
    </message>
    <message>
        <source>apposition</source>
        <translation>同格</translation>
    </message>
    <message>
        <source>part of a compound</source>
        <translation>複合語の一部</translation>
    </message>
    <message>
        <source>particle of a verb</source>
        <translation>句動詞の不変化詞</translation>
    </message>
    <message>
        <source>part of a name</source>
        <translation>名前の一部</translation>
    </message>
    <message>
        <source>part of a fixed expression</source>
        <translation>定型表現の一部</translation>
    </message>
    <message>
        <source>topic outside the clause</source>
        <translation>節の外の主題</translation>
    </message>
    <message>
        <source>dummy subject</source>
        <translation>虚辞</translation>
    </message>
    <message>
        <source>term of address</source>
        <translation>呼びかけ</translation>
    </message>
    <message>
        <source>discourse marker</source>
        <translation>談話標識</translation>
    </message>
    <message>
        <source>clause set beside another</source>
        <translation>並置された節</translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation>句読点</translation>
    </message>
    <message>
        <source>not specified</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>proper noun</source>
        <translation>固有名詞</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副詞</translation>
    </message>
    <message>
        <source>pronoun</source>
        <translation>代名詞</translation>
    </message>
    <message>
        <source>preposition or postposition</source>
        <translation>前置詞・後置詞</translation>
    </message>
    <message>
        <source>coordinating conjunction</source>
        <translation>等位接続詞</translation>
    </message>
    <message>
        <source>interjection</source>
        <translation>間投詞</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>不変化詞</translation>
    </message>
    <message>
        <source>subordinating conjunction</source>
        <translation>従属接続詞</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>記号</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Trained by</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>You</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>The share of held-out words with the right part of speech. In Japanese, MeCab gives tags and lemmas.</source>
        <translation>評価用の語のうち、品詞が正しいものの割合です。日本語では、品詞と見出し語は MeCab が付けます。</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>係り先</translation>
    </message>
    <message>
        <source>The share of held-out words, or in Japanese of bunsetsu, that depend on the right one.</source>
        <translation>評価用の語（日本語では文節）のうち、係り先が正しいものの割合です。</translation>
    </message>
    <message>
        <source>With relations</source>
        <translation>関係も一致</translation>
    </message>
    <message>
        <source>Sentences held out</source>
        <translation>評価用の文</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>学習データ</translation>
    </message>
    <message>
        <source>The tree came with the file.</source>
        <translation>ファイルに付いていた構文木です。</translation>
    </message>
    <message>
        <source>Corrected by you.</source>
        <translation>手で修正した構文木です。</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>There are no dependency trees to learn from. Use a CoNLL-U file whose HEAD and DEPREL columns are filled in.</source>
        <translation>学習できる係り受けの木がありません。HEAD と DEPREL の列が埋まった CoNLL-U ファイルを使ってください。</translation>
    </message>
    <message>
        <source>A treebank to learn from has at most %1 different relations. Check that the file&apos;s columns are in the usual order.</source>
        <translation>学習に使うツリーバンクの関係は %1 種類までです。ファイルの列が通常の順に並んでいるか確認してください。</translation>
    </message>
    <message>
        <source>Analyse the sentences</source>
        <translation>文の構文解析</translation>
    </message>
    <message>
        <source>Analyse them</source>
        <translation>構文解析する</translation>
    </message>
    <message>
        <source>Sentences without a tree: %1. Sukima can give them tags, lemmas, trees and triples. Their words and your work stay as they are.</source>
        <translation>構文木のない文が %1 文あります。Sukima で品詞、見出し語、構文木、三つ組を付けられます。語の区切りとこれまでの作業はそのまま残ります。</translation>
    </message>
    <message>
        <source>Analysers…</source>
        <translation>構文解析器…</translation>
    </message>
    <message>
        <source>The sentence&apos;s tree</source>
        <translation>文の構文木</translation>
    </message>
    <message>
        <source>Part of speech</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>Lemma</source>
        <translation>見出し語</translation>
    </message>
    <message>
        <source>The word that it depends on</source>
        <translation>この語の係り先</translation>
    </message>
    <message>
        <source>Its relation to that word</source>
        <translation>係り先との関係</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>係り先</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>関係</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>品詞</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Select a sentence to see its tree.</source>
        <translation>文を選ぶと、構文木を表示します。</translation>
    </message>
    <message>
        <source>This sentence has no tree. Click a word to give it a tag or a lemma.</source>
        <translation>この文には構文木がありません。語をクリックすると、品詞や見出し語を付けられます。</translation>
    </message>
    <message>
        <source>None: it heads the sentence</source>
        <translation>なし（文の主辞）</translation>
    </message>
    <message>
        <source>Correct a word</source>
        <translation>語の修正</translation>
    </message>
    <message>
        <source>Nouns with は or も that the analyser takes for subjects. They give far more triples, and are a little less sure than those with が.</source>
        <translation>「は」や「も」の付いた名詞のうち、構文解析器が主語と判断したものです。三つ組は大きく増えますが、「が」の付いた名詞よりは少し不確かです。</translation>
    </message>
    <message>
        <source>Analyse the corpus</source>
        <translation>コーパスを構文解析</translation>
    </message>
    <message>
        <source>%1 New text will be analysed with it. For the text that you have, press “Analyse the corpus”.</source>
        <translation>%1これから取り込むテキストには、この構文解析器を使います。取り込み済みのテキストには「コーパスを構文解析」を押してください。</translation>
    </message>
    <message>
        <source>%1 Should it take the place of the one listed above?</source>
        <translation>%1上の一覧のものに代えて使いますか。</translation>
    </message>
    <message>
        <source>Use the new one</source>
        <translation>新しいものを使う</translation>
    </message>
    <message>
        <source>The language governs where sentences end, which clitics are split off, how capitals are matched and which analyser is used. Running text is divided and analysed again, also where you moved word boundaries by hand. Words that a file gave stay as they are, and so do corrected trees whose words do.</source>
        <translation>言語によって、文の切れ目、接語の切り離し、大文字の照合、使う構文解析器が決まります。通常の文章は、手で語の区切りを直した箇所も含めて、区切りと構文解析をやり直します。ファイルで区切られていた語はそのままです。修正した構文木も、語が変わらなければ残ります。</translation>
    </message>
    <message>
        <source>A lemma is one line of 1 to %1 bytes.</source>
        <translation>見出し語は、1〜%1 バイトの 1 行で指定します。</translation>
    </message>
    <message>
        <source>A relation is named as in Universal Dependencies, such as nsubj or acl:relcl.</source>
        <translation>関係は、nsubj や acl:relcl のように Universal Dependencies の名前で指定します。</translation>
    </message>
    <message>
        <source>A word has the relation “root” just when it has no head. Change its head first.</source>
        <translation>関係が「root」になるのは、係り先のない語だけです。先に係り先を変えてください。</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>類別詞</translation>
    </message>
    <message>
        <source>item of a list</source>
        <translation>列挙の項目</translation>
    </message>
    <message>
        <source>left by an omitted head</source>
        <translation>主辞が省略された要素</translation>
    </message>
    <message>
        <source>part of a wrongly divided word</source>
        <translation>誤って分けられた語の一部</translation>
    </message>
    <message>
        <source>replaced by a self-correction</source>
        <translation>言い直された語</translation>
    </message>
    <message>
        <source>Analysed by Sukima, which doubts the dashed arrows.</source>
        <translation>Sukima による構文解析です。破線は確信の低い係り受けです。</translation>
    </message>
    <message>
        <source>The analyser for %1 is trained. In %2 sentences that it had not seen, it found %3 of the heads, and %4 with their relations.</source>
        <translation>%1の構文解析器ができました。学習に使っていない %2 文で、係り先の %3 が正しく、関係まで正しいものは %4 でした。</translation>
    </message>
    <message>
        <source>This corpus has no parts of speech, so a slot cannot ask for one. Analyse its sentences first, in the Corpus workspace (“analyse” on the command line).</source>
        <translation>このコーパスには品詞情報がないため、スロットに品詞を指定できません。先にコーパスの画面で構文解析してください（コマンドラインでは「analyse」）。</translation>
    </message>
    <message>
        <source>The corpus has changed since the schema tree was grown.</source>
        <translation>スキーマの木を作った後でコーパスが変更されています。</translation>
    </message>
    <message>
        <source>It is kept as you type it. Only what you change is divided into words again. If words come or go, a tree that you corrected is analysed afresh.</source>
        <translation>入力したとおりに保存します。変更した部分だけを語に区切り直します。語が増減すると、修正した構文木は解析し直されます。</translation>
    </message>
    <message>
        <source>Spaces are the word boundaries. Moving one has a corrected tree analysed afresh.</source>
        <translation>空白が語の区切りになります。区切りを動かすと、修正した構文木は解析し直されます。</translation>
    </message>
    <message>
        <source>%1 To correct a word, click it or drag it onto its head. Space and Enter choose one too.</source>
        <translation>%1語をクリックすると修正欄が開き、係り先の語へドラッグすると係り先が変わります。Space と Enter でも語を選べます。</translation>
    </message>
    <message>
        <source>The text is being read and analysed.</source>
        <translation>テキストを読み込み、構文解析しています。</translation>
    </message>
    <message>
        <source>repeats included</source>
        <translation>重複を含む</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>見つかった構文</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>変異形</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>Kind of construction</source>
        <translation>構文の種類</translation>
    </message>
    <message>
        <source>With the word…</source>
        <translation>含む語…</translation>
    </message>
    <message>
        <source>Subcorpus</source>
        <translation>サブコーパス</translation>
    </message>
    <message>
        <source>Whole corpus</source>
        <translation>コーパス全体</translation>
    </message>
    <message>
        <source>This tree grew from whole sentences, as in the paper. Ordinary text gives far better findings when it grows from phrases.</source>
        <translation>この木は、論文と同じく文全体から作られました。ふつうの文章では、句から作るほうがはるかによい構文が見つかります。</translation>
    </message>
    <message>
        <source>Grow from phrases</source>
        <translation>句から作り直す</translation>
    </message>
    <message>
        <source>Nothing recurs often enough to count as a finding. The tree has all the schemas that grew.</source>
        <translation>構文と呼べるほど繰り返し現れるものはありません。できたスキーマは、すべて木で見られます。</translation>
    </message>
    <message>
        <source>Show the tree</source>
        <translation>木を表示</translation>
    </message>
    <message>
        <source>No finding fits these choices. To look for a pattern of your own, type it above.</source>
        <translation>この条件に合う構文はありません。パターンを自分で探すには、上の欄に入力してください。</translation>
    </message>
    <message>
        <source>Grow from</source>
        <translation>もとにする単位</translation>
    </message>
    <message>
        <source>Whole sentences, as in the paper</source>
        <translation>文全体（論文と同じ）</translation>
    </message>
    <message>
        <source>Clauses and phrases</source>
        <translation>節と句</translation>
    </message>
    <message>
        <source>Follow this phrase</source>
        <translation>この句を追う</translation>
    </message>
    <message>
        <source>Kinds of construction need a tree that grew from phrases.</source>
        <translation>構文の種類で絞り込むには、句から作った木が必要です。</translation>
    </message>
    <message>
        <source>The tree grew from whole sentences, because the corpus had too little syntax to show its phrases. In long sentences that finds few constructions. Analyse the corpus, training an analyser if its language has none, and grow the tree again.</source>
        <translation>句を取り出せるだけの構文木がコーパスになかったため、文全体から木を作りました。長い文では、構文はあまり見つかりません。コーパスを解析してから、木を作り直してください。その言語の構文解析器がなければ、先に学習させます。</translation>
    </message>
    <message>
        <source>Sentences without syntax, which have no phrases and are not counted: %1.</source>
        <translation>構文木がなく、句を数えられない文：%1 文。</translation>
    </message>
    <message>
        <source>The corpus is small: %1 words. A finding must recur in three different sentences or more, and beyond chance. More text gives more findings.</source>
        <translation>コーパスが小さめです（%1 語）。構文として挙がるのは、異なる 3 文以上に、偶然を超えて現れるものだけです。テキストを増やすと、もっと見つかります。</translation>
    </message>
    <message>
        <source>No phrase of this sentence was paired. It is newer than the tree or has no syntax, or the corpus has more than the %1 phrases that growth pairs.</source>
        <translation>この文の句は、対にされていません。木より新しい文か、構文木のない文か、あるいはコーパスの句が、対にする上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>Paired markers</source>
        <translation>呼応・対になる形式</translation>
    </message>
    <message>
        <source>Argument frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Function expressions</source>
        <translation>機能表現</translation>
    </message>
    <message>
        <source>Idioms and collocations</source>
        <translation>慣用句・連語</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>構文</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>How many of the %1 sources have it.</source>
        <translation>%1 件の出典のうち、これを含むものの数です。</translation>
    </message>
    <message>
        <source>The commonest heads in each slot.</source>
        <translation>各スロットに最もよく現れる主要部です。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Its instances in the phrases of the corpus, in any inflection, without excluded hits.</source>
        <translation>コーパスの句に現れる回数です。活用形は問わず、除外した用例は数えません。</translation>
    </message>
    <message>
        <source>Grows with its frequency, and with how much more often its words go together than their grammar predicts.</source>
        <translation>頻度が高いほど、また文法から予想されるより語どうしがよく共起するほど、大きくなります。</translation>
    </message>
    <message>
        <source>Reading the phrases</source>
        <translation>句を読み取っています</translation>
    </message>
    <message>
        <source>Counting what recurs</source>
        <translation>繰り返し現れるものを数えています</translation>
    </message>
    <message>
        <source>No sentence comes from a source named “%1”.</source>
        <translation>「%1」という出典の文はありません。</translation>
    </message>
    <message>
        <source>No sentence has “%1” in a field named “%2”.</source>
        <translation>属性「%2」が「%1」である文はありません。</translation>
    </message>
    <message>
        <source>No phrase has this pattern, but its words occur in this order in %1 sentences. Search anywhere to see those.</source>
        <translation>このパターンの句はありませんが、これらの語がこの順に並ぶ文は %1 文あります。「文中も検索」で見られます。</translation>
    </message>
    <message>
        <source>Variants of the chosen construction</source>
        <translation>選んだ構文の変異形</translation>
    </message>
    <message>
        <source>What the pattern must match</source>
        <translation>パターンを照合する範囲</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <translation>文全体</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>句</translation>
    </message>
    <message>
        <source>The pattern is a whole sentence, word for word.</source>
        <translation>パターンが文全体と一語ずつ一致します。</translation>
    </message>
    <message>
        <source>The pattern is any stretch of words. A slot at its edge takes one word, unless it has a length.</source>
        <translation>パターンが文のどの部分と一致してもかまいません。端のスロットには、長さの指定がなければ一語が入ります。</translation>
    </message>
    <message>
        <source>Its words belong together, in any inflection, and its slots take whole phrases.</source>
        <translation>固定語は活用形を問わず、互いに係り受けでつながり、スロットには句がまるごと入ります。</translation>
    </message>
    <message>
        <source>Instances: %1</source>
        <translation>用例数：%1</translation>
    </message>
    <message>
        <source>Instances: %1
Phrases below it in the tree: %2</source>
        <translation>用例数：%1
木でこの下にある句：%2</translation>
    </message>
    <message>
        <source>Kinds of slot</source>
        <translation>スロットの種類</translation>
    </message>
    <message>
        <source>This subcorpus has no hit.</source>
        <translation>このサブコーパスには用例がありません。</translation>
    </message>
    <message>
        <source>Only this subcorpus is shown. Press to see the whole corpus.</source>
        <translation>このサブコーパスだけを表示しています。押すとコーパス全体に戻ります。</translation>
    </message>
    <message>
        <source>Slot classes are found in the whole corpus.</source>
        <translation>スロットクラスは、コーパス全体から求めます。</translation>
    </message>
    <message>
        <source>Head of the filler</source>
        <translation>充填語の主要部</translation>
    </message>
    <message>
        <source>One of these sources has no hit in this subcorpus.</source>
        <translation>このサブコーパスには、どちらかの出典の用例がありません。</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>Questions (%1)</source>
        <translation>質問（%1）</translation>
    </message>
    <message>
        <source>Derivations (%1)</source>
        <translation>導出（%1）</translation>
    </message>
    <message>
        <source>Held-out agreement: %1. That is how many of your answers and attachments the first reading had right before the ranking learnt from that sentence, over the last %2 sentences.</source>
        <translation>学習前の一致率：%1。直近 %2 文について、その文から学習する前に第一の読みが当てていた回答と係り先の割合です。</translation>
    </message>
    <message>
        <source>No schema could join these parts: two slots always have a word between them.</source>
        <translation>この部分をつなぐスキーマは作れません。二つのスロットの間には必ず語が入るためです。</translation>
    </message>
    <message>
        <source>Select a reading and press “Also possible” or “Paraphrase”. The readings that you accept stand side by side here, as one figure to export.</source>
        <translation>読みを選んで「これも可能」か「言い換え」を押してください。認めた読みがここに並び、一つの図として書き出せます。</translation>
    </message>
    <message>
        <source>Outlined are the nodes in which they differ. Select any two rows with Ctrl to compare those.</source>
        <translation>枠で囲んだ節点が異なります。Ctrl キーで任意の二行を選ぶと、その二つを比べられます。</translation>
    </message>
    <message>
        <source>The first is %1 times as likely as the second.</source>
        <translation>一つ目は二つ目の %1 倍の確からしさです。</translation>
    </message>
    <message>
        <source>The derivation&apos;s weight / the summed weight of all that this list draws from.</source>
        <translation>この導出の重み ÷ この一覧の対象となる導出の重みの合計。</translation>
    </message>
    <message>
        <source>The first row has all its schemas, and the others those that the first lacks.</source>
        <translation>一行目はすべてのスキーマを、ほかの行は一行目にないスキーマを示します。</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確かさ</translation>
    </message>
    <message>
        <source>−Σ p log₂ p over its readings, in bits.</source>
        <translation>読みについての −Σ p log₂ p（ビット）。</translation>
    </message>
    <message>
        <source>Paraphrases</source>
        <translation>言い換え</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>nothing, as the main predicate</source>
        <translation>係り先なし（主述語）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 is the main predicate</source>
        <translation>%1は主述語である</translation>
    </message>
    <message>
        <source>%1 is not the main predicate</source>
        <translation>%1は主述語ではない</translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation>%1は%2に係る</translation>
    </message>
    <message>
        <source>%1 does not go with %2</source>
        <translation>%1は%2に係らない</translation>
    </message>
    <message>
        <source>%1 is a unit</source>
        <translation>%1はまとまりである</translation>
    </message>
    <message>
        <source>%1 is no unit</source>
        <translation>%1はまとまりではない</translation>
    </message>
    <message>
        <source>%1 has no schema</source>
        <translation>%1にスキーマはない</translation>
    </message>
    <message>
        <source>%1 is not left whole</source>
        <translation>%1はさらに分かれる</translation>
    </message>
    <message>
        <source>%1 has the schema “%2”</source>
        <translation>%1のスキーマは「%2」である</translation>
    </message>
    <message>
        <source>%1 does not have the schema “%2”</source>
        <translation>%1のスキーマは「%2」ではない</translation>
    </message>
    <message>
        <source>main predicate</source>
        <translation>主述語</translation>
    </message>
    <message>
        <source>Does %1 go with %2?</source>
        <translation>%1は、%2のどれに係りますか。</translation>
    </message>
    <message>
        <source>Is %1 coordinated with %2?</source>
        <translation>%1は、%2のどれと並列ですか。</translation>
    </message>
    <message>
        <source>Does %1 cover %2?</source>
        <translation>%1は、%2のどちらを修飾しますか。</translation>
    </message>
    <message>
        <source>No reading fits your answer that %1, so it is set aside.</source>
        <translation>「%1」という回答に合う読みがないため、この回答は保留しています。</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1、かつ%2</translation>
    </message>
    <message>
        <source>Your answers contradict each other. You said that %1, and later that %2. The first is set aside.</source>
        <translation>回答が矛盾しています。先の回答：%1。後の回答：%2。先の回答は保留しています。</translation>
    </message>
    <message>
        <source>The reading&apos;s weight / the summed weight of all that your answers leave. Weights come from the analyser and from your decisions.</source>
        <translation>この読みの重み ÷ 回答に合う読みの重みの合計。重みは解析器と利用者の判断から決まります。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>What goes with what, where it differs from the first reading.</source>
        <translation>第一の読みと異なる係り先です。</translation>
    </message>
    <message>
        <source>Paraphrase</source>
        <translation>言い換え</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>迷い</translation>
    </message>
    <message>
        <source>1 − the probability of the likeliest answer.</source>
        <translation>1 − 最も確からしい答えの確率。</translation>
    </message>
    <message>
        <source>A plain combination: no schema joins these parts.</source>
        <translation>単純な結合：この部分をつなぐスキーマはありません。</translation>
    </message>
    <message>
        <source>None of these (0)</source>
        <translation>どれでもない (0)</translation>
    </message>
    <message>
        <source>The readings that say so have %1 of the probability.</source>
        <translation>この答えに合う読みの確率は %1 です。</translation>
    </message>
    <message>
        <source>Enter opens a sentence. There, the number keys answer, T chooses the reading, and J goes on to the next. A large corpus is sampled, %1 sentences at a time.</source>
        <translation>Enter キーで文を開きます。数字キーで回答し、T で読みを決定し、J で次の文へ進みます。大きなコーパスからは %1 文ずつ抽出します。</translation>
    </message>
    <message>
        <source>Guided lists readings, and learns from your decisions. The other two list derivations: Normalised by their true probability, and Published by the paper&apos;s score.</source>
        <translation>「誘導」は読みを並べ、利用者の判断から学習します。ほかの二つは導出を並べます。「正規化」は真の確率の順、「論文」は論文のスコアの順です。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Show ranks under the other scorings, category numbers and raw scores.</source>
        <translation>ほかのスコアでの順位、カテゴリ番号、スコアの値を表示します。</translation>
    </message>
    <message>
        <source>Also possible (A)</source>
        <translation>これも可能 (A)</translation>
    </message>
    <message>
        <source>Paraphrase…</source>
        <translation>言い換え…</translation>
    </message>
    <message>
        <source>Accept the selected reading, and say what it means.</source>
        <translation>選んだ読みを認め、その意味を書き添えます。</translation>
    </message>
    <message>
        <source>Type a sentence above to see its readings, or take one from the corpus.</source>
        <translation>上の欄に文を入力すると読みが表示されます。コーパスから選ぶこともできます。</translation>
    </message>
    <message>
        <source>Readings: %1</source>
        <translation>読み：%1</translation>
    </message>
    <message>
        <source>Those that your answers leave. Readings that the analyser finds very unlikely are not counted, but you can have any by dragging over the words.</source>
        <translation>回答に合うものの数です。解析器がきわめて起こりにくいとみた読みは数えませんが、語をドラッグすればどの読みも得られます。</translation>
    </message>
    <message>
        <source>   Entropy: %1 bits   P: %2</source>
        <translation>   エントロピー：%1 ビット   P：%2</translation>
    </message>
    <message>
        <source>Entropy is −Σ p log₂ p over those left. P is the sentence&apos;s probability under the normalised scoring: the sum over the %1 derivations that schemas alone give. Words with a dotted line are unknown to it.</source>
        <translation>エントロピーは、残っているものについての −Σ p log₂ p です。P は正規化スコアでの文の確率で、スキーマだけで得られる %1 個の導出の合計です。点線の付いた語は未知語です。</translation>
    </message>
    <message>
        <source>Take back the first</source>
        <translation>先の回答を取り消す</translation>
    </message>
    <message>
        <source>Take back the last</source>
        <translation>後の回答を取り消す</translation>
    </message>
    <message>
        <source>This scoring has no derivation that fits your answers, so all of its own are listed.</source>
        <translation>このスコアには回答に合う導出がないため、すべての導出を表示しています。</translation>
    </message>
    <message>
        <source>The accepted readings side by side</source>
        <translation>認めた読みを並べた図</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>認めた読み</translation>
    </message>
    <message>
        <source>Each bar is a span, with the probability that it is a unit. Pale bars that overlap are where the ambiguity lies. Click one to demand it.</source>
        <translation>各バーは語の範囲と、それがまとまりである確率を示します。薄いバーが重なる所に曖昧性があります。クリックするとまとまりに指定します。</translation>
    </message>
    <message>
        <source>No schema joins “%1”</source>
        <translation>「%1」をつなぐスキーマはありません</translation>
    </message>
    <message>
        <source>Derivation #%1</source>
        <translation>導出 %1</translation>
    </message>
    <message>
        <source>Reading #%1</source>
        <translation>読み %1</translation>
    </message>
    <message>
        <source>Reading #%1, derivation #%2</source>
        <translation>読み %1・導出 %2</translation>
    </message>
    <message>
        <source>the likeliest</source>
        <translation>最も確からしい読み</translation>
    </message>
    <message>
        <source>Answers about what goes with what do not apply under this scoring. Only what you drag does.</source>
        <translation>係り先についての回答は、このスコアでは使われません。ドラッグしたまとまりだけが効きます。</translation>
    </message>
    <message>
        <source>The classes in words</source>
        <translation>各クラスの語と用例</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Subjects, verbs and objects that go together form latent classes: a verb&apos;s semantic frames. Type a verb above and press Enter, or find the classes of all verbs.</source>
        <translation>共起する主語・動詞・目的語は、潜在クラス（動詞の意味フレーム）をなします。上に動詞を入力して Enter を押すか、すべての動詞のクラスを推定してください。</translation>
    </message>
    <message>
        <source>Merged words</source>
        <translation>語の統合</translation>
    </message>
    <message>
        <source>A verb, or several with commas; empty for all</source>
        <translation>動詞（複数はカンマ区切り、空欄ならすべて）</translation>
    </message>
    <message>
        <source>Find the classes of a word</source>
        <translation>語からクラスを探す</translation>
    </message>
    <message>
        <source>No class has “%1”.</source>
        <translation>「%1」を含むクラスはありません。</translation>
    </message>
    <message>
        <source>Two words or more; the others will count as the first</source>
        <translation>二語以上を入力（最初の語にまとめます）</translation>
    </message>
    <message>
        <source>No words are merged. Type some above, such as “honour, honor”.</source>
        <translation>統合された語はありません。上に「目、眼」のように入力してください。</translation>
    </message>
    <message>
        <source>Merge words</source>
        <translation>語の統合</translation>
    </message>
    <message>
        <source>Separate words</source>
        <translation>語の分離</translation>
    </message>
    <message>
        <source>Gathering the clauses</source>
        <translation>節を集めています</translation>
    </message>
    <message>
        <source>Comparing the nouns</source>
        <translation>名詞を比べています</translation>
    </message>
    <message>
        <source>There are too few examples: none has an object that counts. Classes need subjects and objects. A verb&apos;s profile shows what else it takes.</source>
        <translation>用例が少なすぎます。数える対象となる目的語をもつものがありません。クラスには主語と目的語が必要です。ほかの格は動詞のプロフィールで確かめられます。</translation>
    </message>
    <message>
        <source>There are too few examples: none has a subject that counts. Classes need subjects and objects. A verb&apos;s profile shows what else it takes.</source>
        <translation>用例が少なすぎます。数える対象となる主語をもつものがありません。クラスには主語と目的語が必要です。ほかの格は動詞のプロフィールで確かめられます。</translation>
    </message>
    <message>
        <source>Finding the senses</source>
        <translation>語義を推定しています</translation>
    </message>
    <message>
        <source>The corpus does not have the word “%1”, so nothing was changed.</source>
        <translation>コーパスに「%1」という語はないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Name two different words or more. The others will count as the first.</source>
        <translation>異なる語を二つ以上指定してください。最初の語にまとめます。</translation>
    </message>
    <message>
        <source>The paper&apos;s models need classes of several verbs to suggest one. Find the classes of all verbs first.</source>
        <translation>論文のモデルで動詞の候補を出すには、複数の動詞のクラスが必要です。先にすべての動詞のクラスを推定してください。</translation>
    </message>
    <message>
        <source>The verb has too few examples for classes, which the paper&apos;s models need.</source>
        <translation>この動詞は用例が少なく、論文のモデルに必要なクラスを推定できません。</translation>
    </message>
    <message>
        <source>Seen with both words</source>
        <translation>この組み合わせで出現</translation>
    </message>
    <message>
        <source>Common in this position</source>
        <translation>この位置によく現れる語</translation>
    </message>
    <message>
        <source>Seen with “%1” (%2×)</source>
        <translation>「%1」と %2 回共起</translation>
    </message>
    <message>
        <source>Seen with the similar “%1”</source>
        <translation>類似の「%1」と共起</translation>
    </message>
    <message>
        <source>%1; in a class that “%2” favours</source>
        <translation>%1。「%2」が好むクラスの語</translation>
    </message>
    <message>
        <source>%1; goes with words like “%2”</source>
        <translation>%1。「%2」に似た語と共起</translation>
    </message>
    <message>
        <source>Through class %1</source>
        <translation>クラス %1 から</translation>
    </message>
    <message>
        <source>too few examples</source>
        <translation>用例不足</translation>
    </message>
    <message>
        <source>the only class</source>
        <translation>唯一のクラス</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>tentative</source>
        <translation>暫定的</translation>
    </message>
    <message>
        <source>firm</source>
        <translation>確か</translation>
    </message>
    <message>
        <source>Too few examples to tell senses apart. Clauses with an object: %1. At least %2 are needed.</source>
        <translation>語義を分けるには用例が少なすぎます。目的語のある節は %1 件で、%2 件以上が必要です。</translation>
    </message>
    <message>
        <source>One class, as you asked, from %1 clauses with an object.</source>
        <translation>指定どおり一つのクラスです（目的語のある節 %1 件）。</translation>
    </message>
    <message>
        <source>One class: the %1 clauses with an object show no division beyond chance.</source>
        <translation>クラスは一つです。目的語のある節 %1 件に、偶然を超える区分は見られません。</translation>
    </message>
    <message>
        <source>%1 classes, from %2 clauses with an object. With one run, they are not tested.</source>
        <translation>目的語のある節 %2 件から %1 クラス。試行が一回のため、未検証です。</translation>
    </message>
    <message>
        <source>%1 classes, from %2 clauses with an object. The data supports them only weakly. Firm classes: %3.</source>
        <translation>目的語のある節 %2 件から %1 クラス。データによる支持は弱く、確かなクラスは %3 個です。</translation>
    </message>
    <message>
        <source>%1 classes, from %2 clauses with an object. The data supports them. Firm classes: %3.</source>
        <translation>目的語のある節 %2 件から %1 クラス。データに支持されており、確かなクラスは %3 個です。</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>How well the class comes back in other runs: for one verb, when a quarter of what is known about its objects is hidden; for several, from other starting points. Near 1, chance played no part.</source>
        <translation>別の試行でクラスがどれだけ再現されるかを表します。動詞が一つなら目的語についての情報の四分の一を隠した試行、複数なら初期値を変えた試行です。1 に近ければ、偶然によるものではありません。</translation>
    </message>
    <message>
        <source>Pseudo-disambiguation is the share of trials that the true object wins, ties counting half. Reciprocal rank is the mean of 1 / its rank among all objects.</source>
        <translation>擬似曖昧性解消は、正解の目的語が勝った試行の割合です（同点は半分と数えます）。逆順位は、全目的語中の順位の逆数の平均です。</translation>
    </message>
    <message>
        <source>Counts and classes: the probability of the word, given the other two. Connectionist 1: Σ P(c|s) P(c|v) P(c|o). Connectionist 2: Σ P(c|s) P(c|v) P(o|c). Bayes: P(o|s,v). A one-verb fit has no factor for the verb.</source>
        <translation>頻度とクラス：ほかの二語を与えたときの語の確率。コネクショニスト 1：Σ P(c|s) P(c|v) P(c|o)。コネクショニスト 2：Σ P(c|s) P(c|v) P(o|c)。ベイズ：P(o|s,v)。動詞が一つの推定には、動詞の因子がありません。</translation>
    </message>
    <message>
        <source>Counts and classes</source>
        <translation>頻度とクラス</translation>
    </message>
    <message>
        <source>How often the corpus has these three words together.</source>
        <translation>この三語がそろってコーパスに現れる回数です。</translation>
    </message>
    <message>
        <source>Indirect objects</source>
        <translation>間接目的語</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Of all that the verb has in this role.</source>
        <translation>この動詞がこの格にとる語全体に占める割合です。</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>結びつき</translation>
    </message>
    <message>
        <source>The log-likelihood G² of this verb and this word, among all verbs and words in this role. It is negative where they meet less often than chance would have it.</source>
        <translation>この格に現れるすべての動詞と語の中での、この動詞とこの語の対数尤度比 G² です。偶然より共起が少なければ負になります。</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>統合先</translation>
    </message>
    <message>
        <source>Merged by</source>
        <translation>統合の由来</translation>
    </message>
    <message>
        <source>you</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>the dictionary</source>
        <translation>辞書</translation>
    </message>
    <message>
        <source>In clauses</source>
        <translation>節での頻度</translation>
    </message>
    <message>
        <source>the words that you merged</source>
        <translation>統合した語</translation>
    </message>
    <message>
        <source>Pool pronouns and names</source>
        <translation>代名詞と固有名の数え方</translation>
    </message>
    <message>
        <source>Pooled, all pronouns for people count as one word, and other pronouns are left out.</source>
        <translation>まとめる場合、人を指す代名詞はすべて一語として数え、それ以外の代名詞は除きます。</translation>
    </message>
    <message>
        <source>Pronouns pooled</source>
        <translation>代名詞をまとめる</translation>
    </message>
    <message>
        <source>Pronouns left out</source>
        <translation>代名詞を除く</translation>
    </message>
    <message>
        <source>Pronouns kept</source>
        <translation>代名詞をそのまま</translation>
    </message>
    <message>
        <source>Pooled, all names count as one word or, in Japanese, as one each for people, places and organisations.</source>
        <translation>まとめる場合、固有名はすべて一語として数えます。日本語では人名・地名・組織名をそれぞれ一語とします。</translation>
    </message>
    <message>
        <source>Names pooled</source>
        <translation>固有名をまとめる</translation>
    </message>
    <message>
        <source>Names left out</source>
        <translation>固有名を除く</translation>
    </message>
    <message>
        <source>Names kept</source>
        <translation>固有名をそのまま</translation>
    </message>
    <message>
        <source>The first mixes the verb&apos;s own counts with its classes. The others are the paper&apos;s, and use classes alone.</source>
        <translation>最初のモデルは動詞自身の頻度とクラスを組み合わせます。ほかは論文のモデルで、クラスだけを使います。</translation>
    </message>
    <message>
        <source>With the verb&apos;s senses, found just now</source>
        <translation>いま推定した語義を使用</translation>
    </message>
    <message>
        <source>With the classes of fit %1</source>
        <translation>推定 %1 のクラスを使用</translation>
    </message>
    <message>
        <source>The verb&apos;s profile</source>
        <translation>動詞のプロフィール</translation>
    </message>
    <message>
        <source>All the verb&apos;s words</source>
        <translation>動詞と共起するすべての語</translation>
    </message>
    <message>
        <source>Type a verb and press Enter</source>
        <translation>動詞を入力して Enter</translation>
    </message>
    <message>
        <source>What orders the words</source>
        <translation>語の並び順</translation>
    </message>
    <message>
        <source>By frequency</source>
        <translation>頻度順</translation>
    </message>
    <message>
        <source>By association</source>
        <translation>結びつきの強い順</translation>
    </message>
    <message>
        <source>Its senses</source>
        <translation>語義を見る</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロフィール</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>比較：</translation>
    </message>
    <message>
        <source>Type a verb above to see its subjects, objects, other cases and schemas. A second verb, or a second subcorpus, is set beside it.</source>
        <translation>上に動詞を入力すると、主語・目的語・その他の格とスキーマが表示されます。別の動詞やサブコーパスを指定すると、並べて比べられます。</translation>
    </message>
    <message>
        <source>Active uses of %1: %2</source>
        <translation>%1 の能動態の用例：%2</translation>
    </message>
    <message>
        <source>Show the verb&apos;s subjects, objects, other cases and schemas.</source>
        <translation>動詞の主語・目的語・その他の格とスキーマを表示します。</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>分ける</translation>
    </message>
    <message>
        <source>Words that you merge count as one in searches of phrases, fillers, findings, verbs, classes and suggestions. The dictionary&apos;s spellings are merged in the last three.</source>
        <translation>手動で統合した語は、句の検索、スロットに入る語、見つかった構文、動詞、クラス、語の候補で一語として数えます。辞書による表記の統合は、動詞、クラス、語の候補に適用されます。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Count each selected word as itself again.</source>
        <translation>選択した語を、ふたたび別の語として数えます。</translation>
    </message>
    <message>
        <source>Share of this role: %1
Association (G²): %2</source>
        <translation>この格に占める割合：%1
結びつき（G²）：%2</translation>
    </message>
    <message>
        <source>The classes do not have “%1” in that position, so the paper&apos;s models cannot answer. The classes of all verbs may have it.</source>
        <translation>クラスのその位置に「%1」がないため、論文のモデルでは答えられません。すべての動詞のクラスには含まれているかもしれません。</translation>
    </message>
    <message>
        <source>Word seen at least</source>
        <translation>語の最低頻度</translation>
    </message>
</context>
</TS>
