#include "app/gui/window/preferences_dialog.h"

#include "app/gui/theme/hint.h"
#include "app/gui/window/preferences.h"
#include "model/base/text.h"
#include "model/document/oodle_library.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sw {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;
constexpr std::uint64_t million = 1'000'000;

int inUnits(std::uint64_t amount, std::uint64_t unit)
{
    return static_cast<int>((amount + unit - 1) / unit);
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Preferences"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel
                                         | QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        showLimits({});
        m_profile->clear();
        m_oodle->clear();
    });

    m_error = makeHint();
    m_error->setTextFormat(Qt::PlainText);
    QPalette alarming;
    alarming.setColor(QPalette::PlaceholderText, themeColor(Tone::Error));
    m_error->setPalette(alarming);
    m_error->hide();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLimitsGroup());
    layout->addWidget(makeProfileGroup());
    layout->addWidget(makeOodleGroup());
    layout->addWidget(m_error);
    layout->addWidget(makeHint(tr("These apply to the files that you open from now on.")));
    layout->addStretch();
    layout->addWidget(buttons);
    resize(520, sizeHint().height());

    const Preferences preferences = Preferences::load();
    showLimits(preferences.limits);
    m_profile->setText(QDir::toNativeSeparators(preferences.profileFile));
    m_oodle->setText(QDir::toNativeSeparators(preferences.oodleLibrary));
}

QWidget* PreferencesDialog::makeLimitsGroup()
{
    auto* group = new QGroupBox(tr("Limits"));
    auto* form = new QFormLayout(group);
    form->addRow(makeHint(tr("A file that needs more than this is refused, so that a broken one cannot "
                             "use up your memory or time.")));
    const auto add = [form](const char* name, const QString& label, int lowest, int highest) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(lowest, highest);
        form->addRow(label, box);
        return box;
    };
    m_payload =
        add("payloadLimit", tr("Unpacked &size, in MiB:"), 1, inUnits(Limits::largestPayload, mebibyte));
    m_depth = add("depthLimit", tr("Nesting &depth:"), 8, Preferences::deepestNesting);
    m_nodes = add("nodeLimit", tr("&Values, in millions:"), 1, 2000);
    m_layoutSteps = add("stepLimit", tr("&Layout steps, in millions:"), 1, 1'000'000);
    return group;
}

QWidget* PreferencesDialog::makeProfileGroup()
{
    auto* group =
        makeFileGroup(m_profile, tr("Profile file"),
                      tr("Says which fields of a game's records hold an object's name, class and outer."),
                      tr("&Browse…"), tr("Choose a Profile File"));
    m_profile->setObjectName("profileFile");
    m_profile->setPlaceholderText(tr("None: records are recognised by their shape"));
    return group;
}

QWidget* PreferencesDialog::makeOodleGroup()
{
    auto* group = makeFileGroup(m_oodle, tr("Oodle library"),
                                tr("Reads saves that are compressed with Oodle. It is the oo2core file in "
                                   "Engine/Binaries/DotNET/AutomationTool of your Unreal Engine 5."),
                                tr("B&rowse…"), tr("Choose the Oodle Library"));
    m_oodle->setObjectName("oodleLibrary");
    m_oodle->setPlaceholderText(tr("Look in the installed engines"));
    return group;
}

QWidget* PreferencesDialog::makeFileGroup(QLineEdit*& field, const QString& title, const QString& hint,
                                          const QString& button, const QString& request)
{
    field = new QLineEdit;
    field->setAccessibleName(title);
    field->setClearButtonEnabled(true);
    auto* browse = new QPushButton(button);
    connect(browse, &QPushButton::clicked, this, [this, edit = field, request] {
        const QString path = QFileDialog::getOpenFileName(this, request, edit->text());
        if (!path.isEmpty())
            edit->setText(QDir::toNativeSeparators(path));
    });

    auto* group = new QGroupBox(title);
    auto* grid = new QGridLayout(group);
    grid->addWidget(makeHint(hint), 0, 0, 1, 2);
    grid->addWidget(field, 1, 0);
    grid->addWidget(browse, 1, 1);
    return group;
}

void PreferencesDialog::showLimits(const Limits& limits)
{
    m_payload->setValue(inUnits(limits.payloadBytes, mebibyte));
    m_depth->setValue(static_cast<int>(limits.depth));
    m_nodes->setValue(inUnits(limits.nodes, million));
    m_layoutSteps->setValue(inUnits(limits.layoutSteps, million));
}

void PreferencesDialog::accept()
{
    Preferences preferences = Preferences::load();
    preferences.profileFile = QDir::fromNativeSeparators(m_profile->text().trimmed());
    const QString library = m_oodle->text().trimmed();
    // A relative path would later mean a file in whatever folder the program is started from.
    preferences.oodleLibrary = library.isEmpty() ? library : QFileInfo(library).absoluteFilePath();
    const auto profiles = preferences.profiles();
    const Status usable = !profiles ? profiles.error()
        : library.isEmpty()         ? Status()
                                    : checkOodleLibrary(library);
    if (!usable) {
        m_error->setText(describe(usable.error()));
        m_error->show();
        return;
    }
    preferences.limits = {.payloadBytes = std::min(m_payload->value() * mebibyte, Limits::largestPayload),
                          .depth = static_cast<std::uint32_t>(m_depth->value()),
                          .nodes = static_cast<std::uint32_t>(m_nodes->value() * million),
                          .layoutSteps = m_layoutSteps->value() * million};
    preferences.store();
    useOodleLibrary(preferences.oodleLibrary);
    QDialog::accept();
}

} // namespace sw
