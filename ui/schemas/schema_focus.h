#pragma once

#include "core/project/tree_explorer.h"
#include "ui/document/panel.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// What the pages of the Schemas workspace all look at: the tree, and one pattern with its hits.
class SchemaFocus : public QObject {
    Q_OBJECT

public:
    /// A concordance with the project that it was found in.
    struct Found {
        Snapshot project;
        Concordance concordance;
        std::optional<SchemaId> schema; ///< If the pattern is in the tree.
        std::uint32_t sentenceCount = 0;
        Message whyNone;

        [[nodiscard]] const Query& query() const { return concordance.query; }
        /// What notes are filed under: the tree's schema, with the final punctuation that the query may leave
        /// out.
        [[nodiscard]] Pattern subject() const {
            return schema ? project.grammar->tree().pattern(*schema) : query().pattern;
        }
    };

    explicit SchemaFocus(Document& document) : document_(document) {}

    /// Null without a tree, and until it has been indexed.
    [[nodiscard]] const Shared<TreeExplorer>& explorer() const { return explorer_; }
    /// Null until a pattern is chosen.
    [[nodiscard]] const Shared<Found>& found() const { return found_; }

    void show(const Query& query);
    /// Reads the pattern in the background; a fault in it comes as failed().
    void showTyped(const QString& text, bool anywhere);
    /// Catches up with the document.
    void refresh();

Q_SIGNALS:
    void explorerChanged();
    void foundChanged();
    void failed(const QString& message);

private:
    void find(const std::function<Query(const Snapshot&)>& makeQuery);

    Document& document_;
    Shared<TreeExplorer> explorer_;
    Shared<Found> found_;
    std::function<Query(const Snapshot&)> pending_;
    LatestTask indexing_;
    LatestTask finding_;
};

/// A page about the pattern in focus.
class FocusPage : public Panel {
    Q_OBJECT

public:
    FocusPage(const char* name, Document& document, SchemaFocus& focus);

protected:
    [[nodiscard]] SchemaFocus& focus() const { return focus_; }
    [[nodiscard]] const Shared<SchemaFocus::Found>& found() const { return focus_.found(); }
    /// Whether the pattern has hits. If not, the placeholder says why.
    bool requireHits(Placeholder* placeholder);
    /// "X₁", "X₂", … for the pattern in focus.
    [[nodiscard]] QStringList slotNames() const;

private:
    SchemaFocus& focus_;
};

/// Each schema's pattern, with the user's marks on it, and its matches.
std::vector<Column> schemaColumns(const Shared<TreeExplorer>& explorer,
                                  const Shared<std::vector<SchemaId>>& schemas);
ChipText markedPattern(const Pattern& pattern, const Notebook& notebook);

} // namespace sukima
