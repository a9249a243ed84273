#include "app/gui/search/place_text.h"

#include "app/gui/workspace/session.h"
#include "model/items/node_text.h"
#include "model/titles/object_title.h"

namespace sw {
namespace {

QString withoutMiddle(const QString& name)
{
    constexpr qsizetype start = 21;
    constexpr qsizetype end = 10;
    return name.size() <= start + end + 1 ? name : name.first(start) + u'…' + name.last(end);
}

QString asTrail(const QStringList& parts)
{
    return parts.join(QStringLiteral(" › "));
}

QStringList namesWithOuters(const Snapshot& snapshot, ObjectIndex object)
{
    constexpr int mostNames = 4;
    const ObjectGraph& graph = snapshot.objects();
    QStringList names;
    for (; object != noObject && names.size() < mostNames; object = graph.object(object).outer) {
        const ObjectKind kind = graph.object(object).kind;
        if (!names.isEmpty() && (kind == ObjectKind::External || kind == ObjectKind::Group))
            break;
        names.prepend(withoutMiddle(objectTitle(snapshot, object)));
    }
    return names;
}

QStringList namesOfKeeper(const Snapshot& snapshot, const Keeper& keeper)
{
    QStringList names = keeper.record == noNode
        ? QStringList{keeper.file}
        : namesWithOuters(snapshot, snapshot.objects().objectOfRecord(keeper.record));
    if (!keeper.role.empty())
        names << withoutMiddle(singleLine(keeper.role));
    return names;
}

} // namespace

KeepersPtr keepersOf(const Session& session, const KeepersPtr& previous)
{
    if (previous && previous->snapshot() == session.snapshot())
        return previous;
    return std::make_shared<const Keepers>(session.snapshot(), session.path(), previous.get());
}

Whereabouts::Whereabouts(const Snapshot& snapshot, const Node& node, const Keepers* keepers)
{
    const ObjectGraph& graph = snapshot.objects();
    const ObjectIndex holder = graph.objectHolding(node);
    const SavedObject object = holder == noObject ? SavedObject() : graph.object(holder);
    owners = namesWithOuters(snapshot, holder);
    for (Node at = node; at.parent() && at.id() != object.record; at = at.parent()) {
        if (at.id() == object.properties && at != node)
            break;
        if (const Keeper* keeper = keepers != nullptr ? keepers->of(at.id()) : nullptr) {
            owners = namesOfKeeper(snapshot, *keeper);
            break;
        }
        if (!at.shape().primary && at.parent().role() != Role::MapEntry) {
            const QString name = displayName(at).simplified();
            steps.prepend(steps.isEmpty() && !at.name().empty() ? name : withoutMiddle(name));
        }
    }
    if (owners.isEmpty() && steps.isEmpty())
        steps << displayName(node);
}

QString Whereabouts::text() const
{
    return asTrail(owners + steps);
}

QString Whereabouts::textBeforeName() const
{
    return asTrail((owners + steps).first(owners.size() + steps.size() - 1));
}

QString Whereabouts::brief() const
{
    constexpr qsizetype mostSteps = 3;
    QStringList kept;
    for (qsizetype step = steps.size() - 1; step >= 0 && kept.size() < mostSteps; --step) {
        if (owners.isEmpty() || kept.isEmpty() || steps[step].startsWith(u'['))
            kept.prepend(steps[step]);
    }
    return asTrail(owners + kept);
}

QString placeText(const Snapshot& snapshot, const Node& node)
{
    return Whereabouts(snapshot, node).text();
}

} // namespace sw
