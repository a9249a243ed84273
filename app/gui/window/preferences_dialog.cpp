#include "app/gui/window/preferences_dialog.h"

#include "app/gui/theme/hint.h"
#include "app/gui/window/preferences.h"
#include "model/base/text.h"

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
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLimitsGroup());
    layout->addWidget(makeProfileGroup());
    layout->addWidget(makeHint(tr("These apply to the files that you open from now on.")));
    layout->addStretch();
    layout->addWidget(buttons);
    resize(520, sizeHint().height());

    const Preferences preferences = Preferences::load();
    showLimits(preferences.limits);
    m_profile->setText(QDir::toNativeSeparators(preferences.profileFile));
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
    m_profile = new QLineEdit;
    m_profile->setObjectName("profileFile");
    m_profile->setAccessibleName(tr("Profile file"));
    m_profile->setPlaceholderText(tr("None: records are recognised by their shape"));
    m_profile->setClearButtonEnabled(true);
    m_profileError = makeHint();
    QPalette alarming;
    alarming.setColor(QPalette::PlaceholderText, themeColor(Tone::Error));
    m_profileError->setPalette(alarming);
    m_profileError->hide();

    auto* browse = new QPushButton(tr("&Browse…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose a Profile File"), m_profile->text());
        if (!path.isEmpty())
            m_profile->setText(QDir::toNativeSeparators(path));
    });

    auto* group = new QGroupBox(tr("Profile file"));
    auto* grid = new QGridLayout(group);
    grid->addWidget(
        makeHint(tr("Says which fields of a game's records hold an object's name, class and outer.")), 0, 0,
        1, 2);
    grid->addWidget(m_profile, 1, 0);
    grid->addWidget(browse, 1, 1);
    grid->addWidget(m_profileError, 2, 0, 1, 2);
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
    if (const auto profiles = preferences.profiles(); !profiles) {
        m_profileError->setText(describe(profiles.error()));
        m_profileError->show();
        return;
    }
    preferences.limits = {.payloadBytes = std::min(m_payload->value() * mebibyte, Limits::largestPayload),
                          .depth = static_cast<std::uint32_t>(m_depth->value()),
                          .nodes = static_cast<std::uint32_t>(m_nodes->value() * million),
                          .layoutSteps = m_layoutSteps->value() * million};
    preferences.store();
    QDialog::accept();
}

} // namespace sw
