#include "app/gui/timeline/timeline_model.h"

#include "app/gui/theme/theme.h"
#include "app/gui/versions/version_actions.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <QFileInfo>
#include <QSet>

namespace sw {
namespace {

constexpr std::size_t mostValuesInACell = 8;

} // namespace

TimelineModel::TimelineModel(SettingsFor settingsFor, QObject* parent)
    : QAbstractTableModel(parent)
    , m_settingsFor(std::move(settingsFor))
{
}

/// Row by row, so that the selection and the answers survive each autosave.
void TimelineModel::setVersions(const std::vector<Version>& versions)
{
    QSet<QString> paths;
    for (const Version& kept : versions)
        paths.insert(kept.path);
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (paths.contains(version(row).path))
            continue;
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        m_standings.erase(m_standings.begin() + row);
        endRemoveRows();
    }
    for (int row = 0; row < std::ssize(versions); ++row) {
        const Version& kept = versions[static_cast<std::size_t>(row)];
        if (row < rowCount() && version(row).path == kept.path)
            continue;
        beginInsertRows({}, row, row);
        m_rows.insert(m_rows.begin() + row, {kept});
        m_standings.insert(m_standings.begin() + row, Standing::Unknown);
        endInsertRows();
    }
    answersChanged();
    if (!m_job.isRunning())
        readNext();
}

void TimelineModel::setInquiry(Inquiry inquiry)
{
    m_job.cancel();
    m_inquiry = std::make_shared<const Inquiry>(std::move(inquiry));
    for (Row& row : m_rows)
        row.answer.reset();
    answersChanged();
    readNext();
}

void TimelineModel::readNext()
{
    const auto next = std::find_if(m_rows.begin(), m_rows.end(), [](const Row& row) { return !row.answer; });
    if (next == m_rows.end() || (!m_inquiry->path && m_inquiry->expectations.empty())) {
        emit answered();
        return;
    }
    const QString path = next->version.path;
    m_job.start(
        [path, settings = m_settingsFor(next->version.origin),
         inquiry = m_inquiry](Progress& progress) mutable -> Result<Finding> {
            settings.options.progress = &progress;
            const auto file = loadFile(path, settings);
            SW_TRY(file);
            return examine(*file->snapshot, *inquiry);
        },
        [this, path](const Result<Finding>& finding) {
            for (Row& row : m_rows) {
                if (row.version.path == path)
                    row.answer = finding;
            }
            answersChanged();
            readNext();
        });
}

void TimelineModel::answersChanged()
{
    std::vector<const Finding*> series;
    series.reserve(m_rows.size());
    for (const Row& row : m_rows)
        series.push_back(m_inquiry->expectations.empty() || !row.version.damage.isEmpty() ? nullptr
                                                                                          : row.finding());
    m_standings = standingsOf(series);
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

std::optional<double> TimelineModel::number(int row) const
{
    const Finding* finding = findingAt(row);
    return finding ? plottedValue(*finding) : std::nullopt;
}

int TimelineModel::firstBroken() const
{
    const auto first = std::find(m_standings.begin(), m_standings.end(), Standing::FirstBroken);
    return first == m_standings.end() ? -1 : static_cast<int>(first - m_standings.begin());
}

int TimelineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TimelineModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString TimelineModel::valueText(const Row& row) const
{
    if (!row.answer)
        return QStringLiteral("…");
    const Finding* finding = row.finding();
    if (!finding || finding->unanswered)
        return describe(finding ? finding->unanswered->message : row.answer->error().message);
    QStringList texts;
    for (const Scalar& value :
         std::span(finding->values).first(std::min(finding->values.size(), mostValuesInACell)))
        texts << singleLine(toText(value));
    if (finding->values.size() > mostValuesInACell)
        texts << QStringLiteral("…");
    return texts.isEmpty() ? tr("absent") : texts.join(", ");
}

QString TimelineModel::standingText(int row) const
{
    const Row& entry = m_rows[static_cast<std::size_t>(row)];
    if (!entry.version.damage.isEmpty())
        return tr("Not checked");
    switch (standing(row)) {
    case Standing::Unknown:
        return entry.answer && !entry.finding() ? describe(entry.answer->error().message)
                                                : QStringLiteral("…");
    case Standing::Holds:
        return tr("Hold");
    case Standing::Unrelated:
        return tr("Do not apply");
    case Standing::FirstBroken:
        return tr("First broken: %1").arg(describe(entry.finding()->brokenExpectation->message));
    case Standing::Broken:
        return tr("Broken: %1").arg(describe(entry.finding()->brokenExpectation->message));
    }
    return {};
}

QString TimelineModel::text(int row, int column) const
{
    switch (column) {
    case TimeColumn:
        return versionTime(version(row).time);
    case FileColumn:
        return (version(row).damage.isEmpty() ? QStringLiteral("%1") : tr("%1 (damaged)"))
            .arg(QFileInfo(version(row).origin).fileName());
    case ValueColumn:
        return valueText(m_rows[static_cast<std::size_t>(row)]);
    default:
        return standingText(row);
    }
}

int TimelineModel::rowBefore(int row) const
{
    const Finding* now = findingAt(row);
    for (int earlier = row - 1; now && earlier >= 0; --earlier) {
        if (const Finding* then = findingAt(earlier); then && then->kind == now->kind)
            return earlier;
    }
    return row - 1;
}

bool TimelineModel::valueChangedAt(int row) const
{
    const Finding* now = findingAt(row);
    const Finding* then = row > 0 ? findingAt(rowBefore(row)) : nullptr;
    return now && then && now->kind == then->kind
        && !std::equal(now->values.begin(), now->values.end(), then->values.begin(), then->values.end(),
                       sameScalar);
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    const Finding* finding = findingAt(row);
    const bool broken = standing(row) >= Standing::FirstBroken;
    if (role == Qt::DisplayRole)
        return text(row, index.column());
    if (const QString& damage = version(row).damage; !damage.isEmpty() && index.column() == FileColumn) {
        if (role == Qt::DecorationRole)
            return themedIcon("error", Tone::Error);
        if (role == Qt::ToolTipRole)
            return plainToolTip(version(row).origin + u'\n' + damage);
    }
    if (role == Qt::ToolTipRole && index.column() == StandingColumn && broken)
        return plainToolTip(describe(*finding->brokenExpectation));
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.column() == FileColumn ? version(row).origin : text(row, index.column()));
    if (role == Qt::BackgroundRole && standing(row) == Standing::FirstBroken)
        return themeFill(Tone::Error);
    if (role == Qt::DecorationRole && index.column() == StandingColumn
        && (broken || standing(row) == Standing::Holds))
        return broken ? themedIcon("error", Tone::Error) : themedIcon("check", Tone::Added);
    if (index.column() != ValueColumn)
        return {};
    if (role == Qt::ForegroundRole && (!finding || finding->values.empty()))
        return themeColor(Tone::Muted);
    if (role == Qt::FontRole && valueChangedAt(row)) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QVariant TimelineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Written"), tr("File"), tr("Value"), tr("Expectations")}.value(section);
}

} // namespace sw
