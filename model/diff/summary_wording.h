#pragma once

#include "model/diff/summary.h"

#include <QStringList>

namespace sw {

/// Events that share a line, in the order of their changes.
using EventGroup = std::vector<const ChangeEvent*>;

/// The words of a summary's lines.
class SummaryWording {
public:
    /// A line's detail is cut to about this many characters.
    static constexpr qsizetype detailWidth = 104;

    SummaryWording(const Diff& diff, const ChangeEvents& events)
        : m_diff(diff)
        , m_events(events)
    {
    }

    static QString titleOf(Topic topic);
    /// As many as fit in a detail, and the number of the rest.
    static QString listed(const QStringList& items);
    static bool allFit(const QStringList& items) { return items.join(u", ").size() <= detailWidth; }

    /// Empty outside any object.
    std::string_view classOf(const ChangeEvent& event) const;
    QString fieldName(const ChangeEvent& event) const;
    /// The number of objects, or outside any object of values.
    std::size_t countOf(const EventGroup& group) const;
    QString extentOf(const EventGroup& group) const;
    /// Of the first few objects, where they say more than the class.
    QStringList namesIn(const EventGroup& group) const;
    /// The first few changes that differ from each other.
    QString samplesOf(const EventGroup& group) const;

private:
    const SavedObject* objectOf(const ChangeEvent& event) const;
    QString ownName(const SavedObject& object) const;
    QString nameUnderOuter(const ChangeEvent& event) const;
    QString sampleOf(const ChangeEvent& event) const;
    bool isOfManyRecords(const EventGroup& group) const;

    const Diff& m_diff;
    const ChangeEvents& m_events;
};

} // namespace sw
