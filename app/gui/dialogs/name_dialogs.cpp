#include "app/gui/dialogs/name_dialogs.h"

#include "app/gui/theme/hint.h"
#include "app/gui/workspace/job.h"
#include "app/gui/workspace/question.h"
#include "model/base/text.h"
#include "model/knowledge/knowledge.h"
#include "model/titles/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sw {
namespace {

/// A few fields, and a button that is enabled while they are complete.
class FormDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FormDialog)

public:
    FormDialog(QWidget* parent, const QString& title)
        : QDialog(parent)
        , m_form(new QFormLayout(this))
    {
        setWindowTitle(title);
        setMinimumWidth(440);
    }

    QFormLayout& form() { return *m_form; }

    QLineEdit* addLine(const QString& name, const QString& label, const QString& text = {})
    {
        auto* line = new QLineEdit(text);
        line->setObjectName(name);
        line->selectAll();
        m_form->addRow(label, line);
        return line;
    }

    bool run(const QString& acceptText, const std::function<bool()>& isComplete)
    {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(buttons);

        const auto check = [accept, isComplete] { accept->setEnabled(isComplete()); };
        for (const QLineEdit* line : findChildren<QLineEdit*>())
            connect(line, &QLineEdit::textChanged, accept, check);
        for (const QComboBox* box : findChildren<QComboBox*>())
            connect(box, &QComboBox::currentIndexChanged, accept, check);
        check();
        findChild<QLineEdit*>("name")->setFocus();
        return exec() == Accepted;
    }

private:
    QFormLayout* m_form;
};

QString memberLabel(const KnownProperty& member)
{
    const QString label = singleLine(blueprintLabel(member.name));
    return member.isIndexed ? label + QStringLiteral("[%1]").arg(member.arrayIndex) : label;
}

/// Takes any name, and completes those of the members that a struct lacks.
class MemberNameBox : public QComboBox {
public:
    explicit MemberNameBox(const NodeRef& list)
    {
        setEditable(true);
        setInsertPolicy(NoInsert);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        lineEdit()->setObjectName("name");
        completer()->setCompletionMode(QCompleter::PopupCompletion);
        completer()->setFilterMode(Qt::MatchContains);
        m_job.start(
            [list](Progress& progress) {
                return Knowledge(*list.snapshot, &progress).absentFrom(list.node());
            },
            [this](std::vector<KnownProperty> absent) { offer(std::move(absent)); });
        m_job.finishIfQuick();
    }

    /// Null for a name that is not known.
    const KnownProperty* member() const
    {
        const int row = findText(currentText().trimmed(), Qt::MatchFixedString);
        return row < 0 ? nullptr : &m_absent[row];
    }

private:
    void offer(std::vector<KnownProperty> absent)
    {
        const QString typed = currentText();
        m_absent = std::move(absent);
        for (const KnownProperty& each : m_absent)
            addItem(memberLabel(each));
        setCurrentIndex(-1);
        setEditText(typed);
    }

    std::vector<KnownProperty> m_absent;
    Job m_job;
};

std::optional<NewProperty> askForTaggedProperty(QWidget* parent, const NodeRef& list)
{
    FormDialog dialog(parent, FormDialog::tr("Add a Property"));
    auto* name = new MemberNameBox(list);
    dialog.form().addRow(FormDialog::tr("&Name:"), name);
    auto* type = new QComboBox;
    type->setObjectName("type");
    type->setEditable(true);
    type->setInsertPolicy(QComboBox::NoInsert);
    type->addItems({"Bool",       "Int",       "Int64",         "Byte",   "Float",      "Double",
                    "Str",        "Name",      "Text",          "Object", "SoftObject", "Vector",
                    "Rotator",    "Transform", "LinearColor",   "Guid",   "DateTime",   "Array<Int>",
                    "Array<Str>", "Set<Name>", "Map<Name, Int>"});
    type->setCurrentIndex(-1);
    dialog.form().addRow(FormDialog::tr("&Type:"), type);
    QLineEdit* value = dialog.addLine("value", FormDialog::tr("&Value:"));
    QLabel* hint = makeHint();
    dialog.form().addRow(hint);

    std::optional<TypeName> parsed;
    const auto isComplete = [&] {
        const QString typed = type->currentText().trimmed();
        const Result<TypeName> result = TypeName::parse(toStdString(typed));
        const bool isSound = typed.isEmpty() || result.ok();
        parsed = result && !typed.isEmpty() ? std::optional(*result) : std::nullopt;
        const KnownProperty* known = typed.isEmpty() ? name->member() : nullptr;
        type->lineEdit()->setPlaceholderText(known != nullptr ? singleLine(known->type.label())
                                                              : FormDialog::tr("As similar objects have it"));
        value->setPlaceholderText(known != nullptr && known->defaultValue ? FormDialog::tr("Its default")
                                                                          : FormDialog::tr("Zero or empty"));
        hint->setText(!isSound ? describeAsSentence(result.error())
                          : known != nullptr
                          ? singleLine(known->tooltip)
                          : FormDialog::tr("The game reads it only if the name and type are its own."));
        return isSound && !name->currentText().trimmed().isEmpty();
    };
    if (!dialog.run(FormDialog::tr("&Add"), isComplete))
        return std::nullopt;
    return NewProperty{NewProperty::Kind::Value, toStdString(name->currentText().trimmed()), parsed,
                       toStdString(value->text()),
                       !parsed && name->member() != nullptr ? std::optional(*name->member()) : std::nullopt};
}

std::optional<NewProperty> askForScriptMember(QWidget* parent, bool isTopLevel)
{
    FormDialog dialog(parent, FormDialog::tr("Add to the Script"));
    auto* kind = new QComboBox;
    kind->setObjectName("kind");
    kind->addItems(
        {isTopLevel ? FormDialog::tr("Assignment") : FormDialog::tr("Field"), FormDialog::tr("Object")});
    if (isTopLevel)
        kind->addItem(FormDialog::tr("Call"));
    dialog.form().addRow(FormDialog::tr("&Kind:"), kind);
    const QLineEdit* name = dialog.addLine("name", FormDialog::tr("&Name:"));
    QLineEdit* value = dialog.addLine("value", FormDialog::tr("&Value:"));

    const auto chosen = [kind] { return static_cast<NewProperty::Kind>(kind->currentIndex()); };
    const auto isComplete = [&] {
        const bool isObject = chosen() == NewProperty::Kind::ScriptObject;
        static_cast<QLabel*>(dialog.form().labelForField(value))
            ->setText(isObject ? FormDialog::tr("&Class:") : FormDialog::tr("&Value:"));
        value->setEnabled(chosen() != NewProperty::Kind::ScriptCall);
        return !(isObject ? value : name)->text().trimmed().isEmpty();
    };
    if (!dialog.run(FormDialog::tr("&Add"), isComplete))
        return std::nullopt;
    return NewProperty{chosen(), toStdString(name->text().trimmed()), std::nullopt,
                       toStdString(value->text())};
}

} // namespace

std::optional<NewProperty> askForNewProperty(QWidget* parent, NewPropertyPlace place, const NodeRef& list)
{
    return place == NewPropertyPlace::Properties
        ? askForTaggedProperty(parent, list)
        : askForScriptMember(parent, place == NewPropertyPlace::Script);
}

std::optional<NewName> askForNewName(QWidget* parent, const QString& name, std::size_t references)
{
    FormDialog dialog(parent, FormDialog::tr("Rename"));
    const QLineEdit* line = dialog.addLine("name", FormDialog::tr("&Name:"), name);
    auto* update = new QCheckBox(FormDialog::tr("&Update what refers to it (%L1)").arg(references), &dialog);
    update->setChecked(true);
    if (references > 0)
        dialog.form().addRow(QString(), update);
    else
        update->hide();
    if (!dialog.run(FormDialog::tr("&Rename"),
                    [&] { return !line->text().trimmed().isEmpty() && line->text() != name; }))
        return std::nullopt;
    return NewName{toStdString(line->text().trimmed()), update->isChecked()};
}

} // namespace sw
