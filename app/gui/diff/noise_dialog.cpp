#include "app/gui/diff/noise_dialog.h"

#include "app/gui/theme/theme.h"
#include "app/gui/workspace/action.h"
#include "model/base/text.h"
#include "serialization/tree/scalar.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace sw {
namespace {

constexpr auto noiseFileSetting = "diff/noiseFile";

QString noiseFileFilter()
{
    return NoiseDialog::tr("Noise rules (*.swnoise);;All files (*)");
}

} // namespace

NoiseDialog::NoiseDialog(const NoiseRules& rules, QWidget* parent)
    : QDialog(parent)
    , m_patterns(new QPlainTextEdit)
    , m_tolerance(new QLineEdit)
    , m_moves(new QCheckBox(tr("Ignore elements that only &moved")))
    , m_remember(new QCheckBox)
    , m_problem(new QLabel)
{
    setWindowTitle(tr("Noise Rules"));
    m_patterns->setObjectName(QStringLiteral("noisePatterns"));
    m_patterns->setFont(fixedFont());
    m_patterns->setTabChangesFocus(true);
    m_patterns->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_patterns->setPlaceholderText(tr("One path a line, such as **/Timestamp"));
    m_tolerance->setObjectName(QStringLiteral("noiseTolerance"));
    m_tolerance->setPlaceholderText(tr("Floats this close are equal, such as 0.001"));
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    QPalette alarming = m_problem->palette();
    alarming.setColor(QPalette::WindowText, themeColor(Tone::Error));
    m_problem->setPalette(alarming);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("&Load…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &NoiseDialog::load);
    connect(buttons->addButton(tr("&Save As…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &NoiseDialog::save);
    connect(buttons, &QDialogButtonBox::accepted, this, &NoiseDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Ignore:"), m_patterns);
    form->addRow(tr("&Tolerance:"), m_tolerance);
    form->addRow(QString(), m_moves);
    form->addRow(QString(), m_remember);
    form->addRow(m_problem);
    form->addRow(buttons);
    resize(620, 380);

    fill(rules);
    useFile(QSettings().value(noiseFileSetting).toString());
    m_remember->setChecked(!m_file.isEmpty());
}

void NoiseDialog::fill(const NoiseRules& rules)
{
    QString patterns;
    for (const Path& pattern : rules.ignored)
        patterns += toQString(pattern.text()) + u'\n';
    m_patterns->setPlainText(patterns);
    m_tolerance->setText(rules.tolerance == 0 ? QString() : toQString(toText(rules.tolerance)));
    m_moves->setChecked(rules.ignoreMoves);
}

void NoiseDialog::useFile(const QString& path)
{
    m_file = path;
    m_problem->clear();
    m_remember->setEnabled(!path.isEmpty());
    m_remember->setText(
        path.isEmpty()
            ? tr("Start new comparisons with a saved file")
            : tr("Start new comparisons with %1").arg(withoutMnemonic(QFileInfo(path).fileName())));
}

Result<NoiseRules> NoiseDialog::rules() const
{
    NoiseRules rules{.ignoreMoves = m_moves->isChecked()};
    for (const QString& line : m_patterns->toPlainText().split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        Result<Path> pattern = Path::parse(toStdString(line.trimmed()));
        if (!pattern)
            return Error{.message = pattern.error().message, .path = toStdString(line.trimmed())};
        rules.ignore(std::move(*pattern));
    }
    if (const QString typed = m_tolerance->text().trimmed(); !typed.isEmpty()) {
        const Result<double> tolerance = NoiseRules::parseTolerance(toStdString(typed));
        SW_TRY(tolerance);
        rules.tolerance = *tolerance;
    }
    return rules;
}

void NoiseDialog::accept()
{
    if (const Result<NoiseRules> typed = rules(); !typed)
        return m_problem->setText(describe(typed.error()));
    QSettings().setValue(noiseFileSetting, m_remember->isChecked() ? m_file : QString());
    QDialog::accept();
}

void NoiseDialog::load()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Load Noise Rules"), m_file, noiseFileFilter());
    if (path.isEmpty())
        return;
    const Result<NoiseRules> loaded = NoiseRules::load(path);
    if (!loaded)
        return m_problem->setText(describe(loaded.error()));
    fill(*loaded);
    useFile(path);
}

void NoiseDialog::save()
{
    const Result<NoiseRules> typed = rules();
    if (!typed)
        return m_problem->setText(describe(typed.error()));
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save Noise Rules"), m_file.isEmpty() ? QStringLiteral("team.swnoise") : m_file,
        noiseFileFilter());
    if (path.isEmpty())
        return;
    if (const Status saved = typed->save(path); !saved)
        return m_problem->setText(describe(saved.error()));
    useFile(path);
}

NoiseRules rememberedNoiseRules()
{
    const QString path = QSettings().value(noiseFileSetting).toString();
    // A file that has gone or is unreadable hides nothing.
    const Result<NoiseRules> rules = path.isEmpty() ? NoiseRules() : NoiseRules::load(path);
    return rules ? *rules : NoiseRules();
}

} // namespace sw
