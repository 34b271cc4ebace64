#include "ui/document/panel.h"

#include <QTabBar>

namespace sukima {

Panel::Panel(const char* name, Document& document) : document_(document) {
    setObjectName(name);
    connect(&document, &Document::changed, this, &Panel::invalidate);
}

void Panel::invalidate() {
    isStale_ = !isVisible();
    if (!isStale_) {
        refresh();
    }
}

void Panel::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(isStale_, false)) {
        refresh();
    }
}

bool Panel::partsChanged(std::initializer_list<std::shared_ptr<const void>> parts) {
    const bool isSame = std::ranges::equal(seenParts_, parts, [](const auto& seen, const auto& part) {
        return !seen.owner_before(part) && !part.owner_before(seen);
    });
    seenParts_.assign(parts.begin(), parts.end());
    return !isSame;
}

bool Panel::offerTree(Placeholder* placeholder) {
    if (project().corpus->sentences.empty() && !project().growth) {
        placeholder->explain(tr("This needs sentences, and the project has none yet."), tr("Add files…"),
                             [this] { Q_EMIT document_.importWanted(); });
    } else if (!project().growth) {
        placeholder->explain(tr("No schema tree has been grown from the corpus yet."), tr("Grow the tree"),
                             [this] { document_.grow(); });
    } else {
        placeholder->showContent();
    }
    return project().growth != nullptr;
}

void Panel::flagStaleTree(Banner* banner) {
    banner->say(project().isTreeStale() ? tr("The corpus has changed since the schema tree was grown.")
                                        : QString(),
                tr("Grow it again"), [this] { document_.grow(); });
}

void Panel::offerSpareNames(Banner* banner, FitId fit) {
    banner->say(translated(spareNamesNote(project(), fit)), tr("Forget these names"),
                [this, fit] { document_.perform(tr("Forget these names"), dropSpareNames, fit); });
}

void Panel::openPage(QTabWidget* pages, const Link& link) {
    for (int index = 0; index < pages->count(); ++index) {
        if (link.page && pageOf(pages->widget(index)) == link.page) {
            pages->setCurrentIndex(index);
        }
    }
    if (auto* panel = qobject_cast<Panel*>(pages->currentWidget())) {
        panel->open(link);
    }
}

std::optional<Page> Panel::pageOf(const QWidget* tab) {
    return named<Page>(tab->objectName().toStdString());
}

void Panel::rememberPages(QTabWidget* pages) {
    connect(pages->tabBar(), &QTabBar::tabBarClicked, this, [this, pages](int index) {
        if (index >= 0) {
            Q_EMIT document_.placeReached(pageOf(pages->widget(index)).value());
            report("opened", pages->widget(index)->objectName());
        }
    });
}

} // namespace sukima
