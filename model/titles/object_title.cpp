#include "model/titles/object_title.h"

#include "model/base/text.h"
#include "model/graph/record_reader.h"
#include "model/titles/title.h"
#include "model/titles/title_choices.h"

#include <QCoreApplication>

namespace sw {

QString objectLabel(const SavedObject& object)
{
    if (!object.name.empty())
        return singleLine(readableName(object));
    return object.className.empty() ? QCoreApplication::translate("ObjectTitle", "(unnamed)")
                                    : u'(' + singleLine(shortClassName(object.className)) + u')';
}

QString objectTitle(const Snapshot& snapshot, ObjectIndex object)
{
    const ObjectGraph& graph = snapshot.objects();
    const SavedObject& saved = graph.object(object);
    QString label = objectLabel(saved);
    if (object >= graph.savedCount())
        return label;
    const RecordIndex* records = recordIndexOf(graph);
    const bool hasName = !saved.name.empty() && (records == nullptr || records->hasName(object));
    const QString type = titleTypeOf(saved);
    const Node part = hasName && chosenTitleMembers(type).isEmpty() ? Node() : titledPartOf(snapshot, saved);
    const Title title = part ? titleOf(part, type, snapshot.schema().get()) : Title();
    if (hasName)
        return title.isChosen ? label + " · " + title.text : label;
    if (!title.isName && records != nullptr && !saved.className.empty()) // Its name is only its place.
        return singleLine(shortClassName(saved.className)) + u' ' + label.section(u'/', -1);
    if (!title.isName)
        return label;
    // Script can name an object, so what only describes one must not look like its name.
    return records == nullptr ? u'(' + title.text + u')' : title.text;
}

Node titledPartOf(const Snapshot& snapshot, const SavedObject& object)
{
    const NodeId part = object.properties != noNode ? object.properties : object.record;
    return part != noNode ? snapshot.node(part) : Node();
}

QString titleTypeOf(const SavedObject& object)
{
    return toQString(shortClassName(object.className));
}

} // namespace sw
