#pragma once

#include "ui/schemas/schema_focus.h"
#include "ui/widgets/figure_view.h"

namespace sukima {

/// A part of the schema tree in which everything is a link.
class TreeDiagram : public FigureView {
    Q_OBJECT

public:
    TreeDiagram(const char* name, Document& document);

    void setExcerpt(const Shared<TreeExplorer>& explorer, const TreeExcerpt& excerpt);

Q_SIGNALS:
    /// For S, and for a schema's hidden children.
    void moreWanted(sukima::SchemaId schema);

private:
    Shared<TreeExplorer> explorer_;
    SchemaId focus_ = rootSchema;
};

/// The diagram around the schema in focus.
class TreePage : public FocusPage {
    Q_OBJECT

public:
    TreePage(Document& document, SchemaFocus& focus);

protected:
    void refresh() override;

private:
    void draw();

    Banner* note_ = new Banner("treeNote");
    TreeDiagram* diagram_;
    Placeholder* placeholder_;
    SchemaId centre_ = rootSchema;
    std::uint32_t breadth_ = 0;
};

} // namespace sukima
