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

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    if (!options.layout || options.layout->roots().empty())
        return std::nullopt;
    const std::vector<Layout::Entry>& roots = options.layout->roots();
    std::optional<Fit> chosen;
    const Layout::Entry* root = roots.data();
    std::uint64_t steps = 0;
    for (const Layout::Entry& candidate : roots) {
        if (!candidate.field)
            continue;
        Result<Fit> fit = readBestFit(**candidate.field, payload, {options.layout->program(), options.limits},
                                      steps, options.progress);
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
         {assumptionsOf(*chosen->segment, *options.layout->program()), chosen->leftOvers, chosen->doubts})
        decoded.info.cautions.insert(decoded.info.cautions.end(), cautions.begin(), cautions.end());
    SW_TRY(refine(decoded, options));
    return decoded;
}

} // namespace sw::layout
