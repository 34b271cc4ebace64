#pragma once

#include "ui/document/panel.h"

namespace sukima {

/// The schemas as a language model: evaluation, the nonce-word experiment, the grammar and generation.
class ModelWorkspace : public Panel {
    Q_OBJECT

public:
    explicit ModelWorkspace(Document& document);

    void open(const Link& link) override { openPage(pages_, link); }

protected:
    void refresh() override { flagStaleTree(stale_); }

private:
    Banner* stale_ = new Banner("stale");
    QTabWidget* pages_;
};

} // namespace sukima
