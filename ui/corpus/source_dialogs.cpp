#include "ui/corpus/source_dialogs.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"
#include "ui/widgets/language_choice.h"

#include <QGridLayout>
#include <QScrollArea>

namespace sukima {

FieldsDialog::FieldsDialog(QWidget* parent, const QString& explanation, std::span<const SharedField> fields)
    : QDialog(parent), grid_(new QGridLayout) {
    setObjectName("fieldsDialog");
    grid_->addWidget(label(tr("Name"), "muted"), 0, 0);
    grid_->addWidget(label(tr("Value"), "muted"), 0, 1);
    grid_->setColumnStretch(0, 2);
    grid_->setColumnStretch(1, 3);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(boxed(column({grid_, {}})));
    accept_ = layOutDialog(this, tr("Fields"), column({paragraph(explanation, ""), {scroller, 1}, problem_}),
                           tr("Change the fields"));
    for (const SharedField& shared : fields) {
        addRow(shared);
    }
    addRow({});
    rows_.back().name->setFocus();
    check();
    resize(Theme::scaled(560), Theme::scaled(380));
}

void FieldsDialog::addRow(const SharedField& shared) {
    const std::size_t index = rows_.size();
    const bool isNew = shared.name.empty();
    QLineEdit* name = described(field("", isNew ? tr("A new field, such as genre") : QString()), tr("Name"));
    QLineEdit* value = described(
        field("", isNew || shared.value ? QString() : tr("Various: left as they are")), tr("Value"));
    name->setObjectName(QStringLiteral("name%1").arg(index));
    value->setObjectName(QStringLiteral("value%1").arg(index));
    name->setText(qt(shared.name));
    value->setText(qt(shared.value.value_or("")));
    value->setCursorPosition(0);
    rows_.push_back({shared, name, value});
    const int gridRow = static_cast<int>(index) + 1;
    grid_->addWidget(name, gridRow, 0);
    grid_->addWidget(value, gridRow, 1);
    if (!isNew) {
        QToolButton* remove =
            iconButton("close", tr("Remove the field, or keep it after all"), [this, index] {
                FieldRow& removed = rows_[index];
                removed.isRemoved = !removed.isRemoved;
                removed.name->setEnabled(!removed.isRemoved);
                removed.value->setEnabled(!removed.isRemoved);
                check();
            });
        remove->setObjectName(QStringLiteral("remove%1").arg(index));
        grid_->addWidget(remove, gridRow, 2);
    }
    connect(value, &QLineEdit::textChanged, this, &FieldsDialog::check);
    connect(name, &QLineEdit::textChanged, this, [this, index] {
        if (index + 1 == rows_.size()) {
            addRow({});
        }
        check();
    });
    if (index > 0) {
        setTabOrder(rows_[index - 1].value, name);
    }
    setTabOrder(name, value);
}

void FieldsDialog::check() {
    QStringList names;
    QString problem;
    for (const FieldRow& edited : rows_) {
        const QString name = edited.name->text().trimmed();
        const bool isBlank = edited.field.name.empty() && edited.value->text().trimmed().isEmpty();
        if (edited.isRemoved || isBlank) {
            continue;
        }
        if (name.isEmpty()) {
            problem = translated(Message::tr("A field needs a name."));
        } else if (names.contains(name)) {
            problem = tr("Two fields are named “%1”.").arg(name);
        }
        names << name;
    }
    problem_->setText(problem);
    accept_->setEnabled(problem.isEmpty() && !changes().empty());
}

std::vector<FieldChange> FieldsDialog::changes() const {
    std::vector<FieldChange> all;
    for (const FieldRow& edited : rows_) {
        const std::string name = edited.name->text().trimmed().toStdString();
        const std::string value = edited.value->text().trimmed().toStdString();
        FieldChange change{edited.field.name.empty() ? name : edited.field.name};
        if (edited.isRemoved) {
            change.value = "";
        } else if (value != edited.field.value.value_or("")) {
            change.value = value;
        }
        if (!edited.isRemoved && name != change.name) {
            change.newName = name;
        }
        if (change.value || change.newName) {
            all.push_back(std::move(change));
        }
    }
    return all;
}

void askLanguage(QWidget* parent, const std::string& current,
                 const std::function<void(const std::string&)>& onAccept) {
    QComboBox* languages = languageChoice("language", FieldsDialog::tr("Language"),
                                          translated(Message::tr("Not known")), current);
    auto* dialog = new QDialog(parent);
    layOutDialog(
        dialog, FieldsDialog::tr("Language"),
        column(
            {paragraph(FieldsDialog::tr(
                           "The language governs where sentences end, which clitics are split off, "
                           "how capitals are matched and which analyser is used. Running text is "
                           "divided and analysed again, also where you moved word boundaries by hand. Words "
                           "that a file gave stay as they are, and so do corrected trees whose words do."),
                       ""),
             languages}),
        FieldsDialog::tr("Change the language"));
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [languages, onAccept] { onAccept(languages->currentData().toString().toStdString()); });
    languages->setMinimumWidth(Theme::scaled(460));
    languages->setFocus();
    dialog->open();
}

} // namespace sukima
