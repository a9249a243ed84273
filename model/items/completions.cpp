#include "model/items/completions.h"

#include "model/base/text.h"
#include "model/knowledge/choices.h"

namespace sw {

QStringList completionsFor(const Node& leaf, const Progress* progress)
{
    Choices choices;
    addSeenChoices(choices, leaf, nullptr, progress);
    QStringList values;
    for (const ValueChoice& choice : choices.list)
        values << toQString(choice.value);
    values.removeDuplicates();
    return values;
}

} // namespace sw
