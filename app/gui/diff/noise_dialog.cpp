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
#include <QRegularExpression>
#include <QScopedValueRollback>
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
    m_patterns->setPlaceholderText(
        tr("One rule a line, such as: ignore **/Timestamp\nA line that starts with # is a comment."));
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
    form->addRow(tr("&Rules:"), m_patterns);
    form->addRow(tr("&Tolerance:"), m_tolerance);
    form->addRow(QString(), m_moves);
    form->addRow(QString(), m_remember);
    form->addRow(m_problem);
    form->addRow(buttons);
    resize(720, 400);

    connect(m_patterns, &QPlainTextEdit::textChanged, this, &NoiseDialog::showSettings);
    connect(m_tolerance, &QLineEdit::textEdited, this, &NoiseDialog::showTypedLines);
    connect(m_moves, &QCheckBox::toggled, this, &NoiseDialog::showTypedLines);
    if (!rules.empty() || !rules.source.empty())
        m_patterns->setPlainText(toQString(rules.fileText()));
    useFile(QSettings().value(noiseFileSetting).toString());
    m_remember->setChecked(!m_file.isEmpty());
}

/// A path alone is taken for a rule that ignores it, so that one can be pasted.
Result<NoiseRules> NoiseDialog::typedLines() const
{
    static const QRegularExpression rule(
        QStringLiteral(R"(^\s*($|#|(ignore|ignore-moves|tolerance|pair|part|version)(\s|$)))"),
        QRegularExpression::CaseInsensitiveOption);
    QStringList lines = m_patterns->toPlainText().split(u'\n');
    for (QString& line : lines) {
        if (!line.contains(rule) && Path::parse(toStdString(line.trimmed())))
            line = QStringLiteral("ignore ") + line.trimmed();
    }
    return NoiseRules::parse(toStdString(lines.join(u'\n')));
}

void NoiseDialog::showSettings()
{
    const Result<NoiseRules> typed = typedLines();
    if (m_following || !typed)
        return;
    const QScopedValueRollback following(m_following, true);
    m_tolerance->setText(typed->tolerance == 0 ? QString() : toQString(toText(typed->tolerance)));
    m_moves->setChecked(typed->ignoreMoves);
}

void NoiseDialog::showTypedLines()
{
    const Result<NoiseRules> typed = rules();
    // Half of a number, such as `0.0`, must not cost the line its place.
    const bool isUnfinished = typed && typed->tolerance == 0 && sender() == m_tolerance;
    if (m_following || !typed || isUnfinished)
        return;
    const QScopedValueRollback following(m_following, true);
    m_patterns->setPlainText(toQString(typed->fileText()));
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
    Result<NoiseRules> rules = typedLines();
    SW_TRY(rules);
    rules->ignoreMoves = m_moves->isChecked();
    rules->tolerance = 0;
    if (const QString typed = m_tolerance->text().trimmed(); !typed.isEmpty()) {
        const Result<double> tolerance = NoiseRules::parseTolerance(toStdString(typed));
        SW_TRY(tolerance);
        rules->tolerance = *tolerance;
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
    m_patterns->setPlainText(toQString(loaded->source));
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

void showRuleWarnings(BannerStack& banners, const QStringList& warnings, std::function<void()> editRules)
{
    const QString id = QStringLiteral("noiseWarning");
    if (warnings.isEmpty())
        return banners.withdraw(id);
    const QString text = warnings.size() == 1
        ? NoiseDialog::tr("Noise: %1").arg(warnings.first())
        : NoiseDialog::tr("Noise: %1 (and %2 more rules match nothing)")
              .arg(warnings.first(), QString::number(warnings.size() - 1));
    banners.post({id, Tone::Warning, text, {{NoiseDialog::tr("Edit Rules"), std::move(editRules)}}});
}

} // namespace sw
