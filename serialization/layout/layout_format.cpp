#include "serialization/layout/layout_format.h"

#include "serialization/layout/best_fit.h"
#include "serialization/layout/layout.h"

namespace sw::layout {

Reading read(const Slice& payload, const OpenOptions& options)
{
    const std::vector<Layout::Entry>& roots = options.layout->roots();
    if (roots.empty())
        return std::nullopt;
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
    decoded.info.cautions = chosen->leftOvers;
    decoded.info.cautions.insert(decoded.info.cautions.end(), chosen->doubts.begin(), chosen->doubts.end());
    SW_TRY(refine(decoded, options));
    return decoded;
}

} // namespace sw::layout
