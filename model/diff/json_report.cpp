#include "model/diff/report.h"

#include "model/diff/comparer.h"
#include "model/json/export.h"
#include "model/json/json.h"

namespace sw {
namespace {

std::string jsonOfSide(const Diff& diff, const Change& change, Side side)
{
    const Node node = diff.node(*change.pairing, side);
    if (change.kind == ChangeKind::Moved)
        return std::to_string(change.pairing->row[side]);
    if (const Node usual = diff.defaultOf(*change.pairing); !node)
        return usual ? plainJson(usual) : "null";
    if (change.pairing->difference == Difference::Name)
        return toJson(node.name());
    if (change.pairing->difference == Difference::Removals)
        return toJson(std::string(removalsOf(node)));
    return plainJson(node);
}

/// What `before` and `after` hold, where that is not the value.
std::string_view aspectOf(const Change& change)
{
    const Difference difference =
        change.kind == ChangeKind::Changed ? change.pairing->difference : Difference::None;
    if (difference == Difference::Name)
        return "name";
    return difference == Difference::Removals ? "removals" : "";
}

} // namespace

std::string jsonReport(const Diff& diff)
{
    return jsonReport(diff, allChanges(diff));
}

std::string jsonReport(const Diff& diff, const ChangeSelection& selection)
{
    ChangeWriter writer(diff);
    std::string report;
    for (const std::uint32_t at : selection) {
        const Change& change = diff.changes()[at];
        const Pairing& pairing = *change.pairing;
        JsonLine line;
        line.text("change", nameOf(change.kind))
            .text("path", writer.pathOf(pairing))
            .raw("before", jsonOfSide(diff, change, Side::Before))
            .raw("after", jsonOfSide(diff, change, Side::After));
        if (const std::string_view aspect = aspectOf(change); !aspect.empty())
            line.text("aspect", aspect);
        if (change.kind == ChangeKind::Changed && pairing.difference == Difference::Type) {
            line.text("beforeType", diff.node(pairing, Side::Before).shape().type.label())
                .text("afterType", diff.node(pairing, Side::After).shape().type.label());
        }
        if (change.nuance() != Nuance::None) {
            constexpr std::array<std::string_view, 5> nuances{"", "renumbered", "followed", "sameValue",
                                                              "onlyType"};
            line.text("nuance", nuances[static_cast<std::size_t>(change.nuance())]);
        }
        const Side present = Diff::sideOf(pairing);
        if (!pairing.has(opposite(present)) && defaultsWhenAbsent(diff.node(pairing, present)))
            line.text("absent", "default");
        report += line.finish() + '\n';
    }
    return report;
}

} // namespace sw
