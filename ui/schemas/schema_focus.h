#pragma once

#include "core/publish/tables/schemas.h"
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
        std::uint32_t count = 0;        ///< See Concordance::count().
        Pattern shown;                  ///< With the kinds of its slots.
        Message whyNone;
        std::optional<Subcorpus> subcorpus;   ///< If so, the concordance has only its hits.
        std::vector<std::uint32_t> sentences; ///< Those of the subcorpus.

        [[nodiscard]] const Query& query() const { return concordance.query; }
        [[nodiscard]] SpelledQuery spelledQuery() const { return {query(), project.identity()}; }
        /// What notes are about: the tree's schema, with the final punctuation that the query may leave out.
        [[nodiscard]] Pattern subject() const { return project.constructions->subjectOf(query().pattern); }
    };

    explicit SchemaFocus(Document& document) : document_(document) {}

    /// Null without a tree, and until it has been indexed.
    [[nodiscard]] const Shared<TreeExplorer>& explorer() const { return explorer_; }
    /// Null until a pattern is chosen.
    [[nodiscard]] const Shared<Found>& found() const { return found_; }

    /// What acts on the hits, and what on the tree.
    void showsIn(std::initializer_list<QWidget*> ofHits, std::initializer_list<QWidget*> ofTree);

    void show(const Query& query, const std::optional<Subcorpus>& subcorpus = {});
    /// Reads the pattern in the background; a fault in it comes as failed().
    void showTyped(const QString& text, std::optional<Scope> scope);
    /// Catches up with the document.
    void refresh();

Q_SIGNALS:
    void explorerChanged();
    void foundChanged();
    void failed(const QString& message);

private:
    void find(const std::function<Query(const Snapshot&)>& makeQuery,
              LatestTask::Shown meanwhile = LatestTask::Shown::Stale);

    Document& document_;
    Shared<TreeExplorer> explorer_;
    Shared<Found> found_;
    std::function<Query(const Snapshot&)> pending_;
    std::optional<Subcorpus> subcorpus_; ///< Of the latest search.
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

} // namespace sukima
