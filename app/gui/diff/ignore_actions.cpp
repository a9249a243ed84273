#include "app/gui/diff/ignore_actions.h"

#include "app/gui/diff/comparison.h"
#include "app/gui/workspace/action.h"
#include "model/base/text.h"

#include <QMenu>

namespace sw {
namespace {

/// From the narrowest to the widest: this node, the same in each element, and this name anywhere.
std::vector<Path> ignorePatternsFor(const Node& node)
{
    const Result<Path> exact = Path::parse(pathOf(node, PathStyle::ByIdentity));
    if (!exact || exact->segments.empty())
        return {};
    Path inEachElement = *exact;
    for (PathSegment& segment : inEachElement.segments) {
        if (segment.kind != PathSegment::Kind::Name)
            segment = {PathSegment::Kind::AnyChild};
    }
    NoiseRules distinct;
    distinct.ignore(*exact);
    distinct.ignore(inEachElement);
    if (const PathSegment& last = exact->segments.back(); last.kind == PathSegment::Kind::Name)
        distinct.ignore({{{PathSegment::Kind::AnyDepth}, {PathSegment::Kind::Name, last.name}}});
    return distinct.ignored;
}

} // namespace

void addIgnoreActions(QMenu& menu, Comparison& comparison, const Node& node)
{
    for (const Path& pattern : ignorePatternsFor(node)) {
        const QString shown = menu.fontMetrics().elidedText(toQString(pattern.text()), Qt::ElideMiddle, 480);
        menu.addAction(Comparison::tr("Ignore %1").arg(withoutMnemonic(shown)), &comparison,
                       [&comparison, pattern] {
                           NoiseRules noise = comparison.noise();
                           noise.ignore(pattern);
                           comparison.setNoise(std::move(noise));
                       });
    }
}

} // namespace sw
