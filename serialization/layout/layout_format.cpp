#include "serialization/layout/layout_format.h"

#include "serialization/layout/best_fit.h"
#include "serialization/layout/layout.h"

#include <map>

namespace sw::layout {
namespace {

/// What this reading assumed where the layout's source leaves it open, once for each line.
std::vector<Error> assumptionsOf(const Segment& read, const Program& program)
{
    std::map<std::uint32_t, Message> byLine;
    for (const Error& doubt : program.doubts)
        byLine.emplace(doubt.line, doubt.message);
    for (const Shape& shape : read.shapes()) {
        if (shape.note && shape.note->line != 0)
            byLine.emplace(shape.note->line, shape.note->message);
    }
    std::vector<Error> cautions;
    cautions.reserve(byLine.size());
    for (const auto& [line, message] : byLine)
        cautions.push_back({onLayoutLine(line, message)});
    return cautions;
}

Reading readBy(const Layout& layout, const Slice& payload, const OpenOptions& options)
{
    const std::vector<Layout::Entry>& roots = layout.roots();
    if (roots.empty())
        return std::nullopt;
    std::optional<Fit> chosen;
    const Layout::Entry* root = roots.data();
    std::uint64_t steps = 0;
    for (const Layout::Entry& candidate : roots) {
        if (!candidate.field)
            continue;
        Result<Fit> fit = readBestFit(**candidate.field, payload, {layout.program(), options.limits}, steps,
                                      options.progress);
        SW_TRY(fit);
        // The first speaks for the layout, unless another fits to the byte.
        if (&candidate == roots.data() || fit->isExact()) {
            chosen = std::move(*fit);
            root = &candidate;
        }
        if (chosen && chosen->isExact())
            break;
    }
    if (!chosen)
        return root->field.error();

    Decoded decoded{Tree(chosen->segment), {std::string(format_id::layout), {}, root->name}};
    decoded.info.undecoded = chosen->misfit;
    for (const std::vector<Error>& cautions :
         {assumptionsOf(*chosen->segment, *layout.program()), chosen->leftOvers, chosen->doubts})
        decoded.info.cautions.insert(decoded.info.cautions.end(), cautions.begin(), cautions.end());
    return decoded;
}

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    if (!options.layout)
        return std::nullopt;
    const LayoutPtr layout = Layout::inProject(options.layout, options.schema);
    // Text that fits the file by itself means the same wherever it lies, and whatever project is open.
    Reading reading = layout->alone() ? readBy(*layout->alone(), payload, options) : std::nullopt;
    if (!reading || !*reading || (*reading)->info.undecoded || !(*reading)->info.cautions.empty()) {
        Reading fuller = readBy(*layout, payload, options);
        const auto fits = [](const Reading& one) { return one && *one && !(*one)->info.undecoded; };
        if (fits(fuller) || !fits(reading))
            reading = std::move(fuller);
    }
    if (reading && *reading)
        SW_TRY(refine(**reading, options));
    return reading;
}

} // namespace sw::layout
