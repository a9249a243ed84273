#include "serialization/layout/layout_format.h"

#include "serialization/layout/best_fit.h"
#include "serialization/layout/layout.h"
#include "serialization/path/path.h"
#include "serialization/tree/stream.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/gvas.h"
#include "serialization/unreal/tag.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::size_t mostRefineCautions = 8;

/// A layout's pattern may double its slashes.
Result<Path> parsePattern(std::string pattern)
{
    Result<Path> path = Path::parse(pattern);
    const auto repeats = [](char a, char b) { return a == '/' && b == '/'; };
    pattern.erase(std::unique(pattern.begin(), pattern.end(), repeats), pattern.end());
    return path ? path : Path::parse(pattern);
}

class Refiner {
public:
    Refiner(Decoded& decoded, const OpenOptions& options)
        : m_decoded(decoded)
        , m_options(options)
        , m_layout(Layout::inProject(options.layout, options.schema))
    {
        for (const Layout::PathRule& rule : m_layout->pathRules()) {
            const Result<Path> path = parsePattern(rule.pattern);
            const auto matches = path ? select(decoded.tree.root(), *path) : path.error();
            for (std::size_t at = 0; matches && at < matches->size(); ++at)
                m_ruled.emplace((*matches)[at].id(), &rule.entry);
        }
    }

    Status run()
    {
        offerChoices(m_decoded.tree.base());
        std::vector<NodeId> leaves;
        walk(m_decoded.tree.root(), [&](const Node& node) {
            if ((node.kind() == Kind::Opaque || node.kind() == Kind::ByteArray) && node.name() != restName)
                leaves.push_back(node.id());
            return !node.shape().isPacked();
        });
        for (const NodeId id : leaves) {
            if (isCancelled(m_options.progress))
                return cancelledError();
            SW_TRY(refineLeaf(m_decoded.tree.node(id)));
        }
        return {};
    }

private:
    /// What to read a leaf as, after `skipped` bytes of its body that join its head.
    struct Plan {
        const Layout::Entry* entry = nullptr;
        TypeName type{};
        std::optional<std::uint32_t> count{}; ///< Of an array.
        std::uint32_t skipped = 0;
        std::vector<HeadField> headFields{};
    };

    /// A segment that is still being opened is not shared yet, so its shapes can be told what they lacked.
    /// Giving each of a million enum nodes a new shape instead would cost more than reading them did.
    void offerChoices(const Segment& segment) const
    {
        for (const Shape& shape : segment.shapes()) {
            const Enumeration* enumeration = shape.role == Role::Enum && shape.choices.empty()
                ? m_layout->enumNamed(shape.type.parameter(0).name)
                : nullptr;
            if (enumeration != nullptr)
                const_cast<Shape&>(shape).choices = enumeration->names;
        }
    }

    static unreal::Dialect dialectOf(const Node& node, const unreal::Dialect& fallback)
    {
        const std::string* key = unreal::attribute::find(node.shape().attributes, unreal::attribute::dialect);
        return fallback.withKey(key != nullptr ? *key : "").value_or(fallback);
    }

    bool isUntaggedBody(const Node& leaf) const
    {
        return m_decoded.info.format == format_id::gvas && leaf.name() == unreal::bodyName;
    }

    const Layout::Entry* entryForBytes(const Node& array) const
    {
        if (const auto ruled = m_ruled.find(array.id()); ruled != m_ruled.end())
            return ruled->second;
        const Node owner = array.parent();
        return m_layout->heldBy(owner.parent() ? owner.shape().type.parameter(0).name
                                               : classKeyOfPath(m_decoded.info.saveClass),
                                array.name());
    }

    Plan planFor(const Node& leaf, const unreal::Dialect& dialect) const
    {
        const TypeName& type = leaf.shape().type;
        // What describes a byte array describes the bytes that it unpacks to.
        if (const Node packed = leaf.parent();
            packed && packed.shape().stream && leaf.name() == "@data" && !m_ruled.contains(leaf.id()))
            return {entryForBytes(packed), type};
        if (const auto ruled = m_ruled.find(leaf.id()); ruled != m_ruled.end())
            return {ruled->second, type};
        if (isUntaggedBody(leaf)) {
            const Layout::Entry* ofClass = m_layout->structNamed(classKeyOfPath(m_decoded.info.saveClass));
            return {ofClass != nullptr || m_layout->roots().empty() ? ofClass : m_layout->roots().data(),
                    type};
        }
        if (leaf.kind() == Kind::ByteArray && leaf.parent() && m_decoded.info.format != format_id::layout)
            return {entryForBytes(leaf), type};
        if (leaf.kind() == Kind::Opaque && type.name == "Struct")
            return {m_layout->structNamed(type.parameter(0).name), type};
        if (leaf.kind() == Kind::Opaque && type.name == "Array" && type.parameter(0).name == "Struct")
            return planForArray(leaf, dialect);
        return {};
    }

    Plan planForArray(const Node& leaf, const unreal::Dialect& dialect) const
    {
        const auto headSize = static_cast<std::uint32_t>(leaf.head().size());
        Reader in(leaf.body());
        Plan plan{nullptr, leaf.shape().type, in.readCount(), 0, {{HeadField::Holds::ChildCount, headSize}}};
        if (dialect.structArrayTags) {
            unreal::Tag inner;
            unreal::TagOffsets offsets;
            if (!unreal::readTag(in, dialect, offsets, &inner))
                return {};
            plan.type.parameters = {inner.type};
            if (load<std::uint32_t>(leaf.body().data() + 4 + offsets.size) == in.remaining())
                plan.headFields.push_back(
                    {HeadField::Holds::ByteSize, headSize + 4 + offsets.size, headSize + in.offset()});
        }
        plan.skipped = in.offset();
        plan.entry = in.ok() ? m_layout->structNamed(plan.type.parameter(0).parameter(0).name) : nullptr;
        return plan;
    }

    Status refineLeaf(const Node& leaf)
    {
        const bool isUe5 = m_decoded.info.engine.starts_with('5');
        const unreal::Dialect dialect = dialectOf(leaf, unreal::Dialect::assumedFor(false, isUe5));
        const Plan plan = planFor(leaf, dialect);
        if (plan.entry == nullptr || leaf.body().empty())
            return {};
        SW_TRY(plan.entry->field);
        const Node stream = streamAround(leaf);
        const Slice& payload = stream ? stream.shape().stream->payload : m_decoded.tree.base().bytes();
        const auto offset = static_cast<std::size_t>(leaf.body().data() - payload.view.data()) + plan.skipped;
        const Spelling spelling{m_layout->program(), m_options.limits,
                                dialect.doubles ? 1U << static_cast<unsigned>(Guess::Doubles) : 0,
                                dialect.controlByte()};
        Result<Fit> fit =
            readBestFit(plan.count ? *plan.entry->array : **plan.entry->field,
                        payload.sub(offset, leaf.body().size() - plan.skipped), spelling, m_steps, nullptr);
        SW_TRY(fit);
        const Tree read(fit->segment);
        if (!fit->misfit && plan.count && read.root().childCount() != *plan.count)
            fit->misfit = Error{
                .message =
                    Core::tr("expected %1 elements, found %2").arg(*plan.count).arg(read.root().childCount()),
                .offset = 0};
        if (fit->misfit) {
            fit->misfit->message =
                Core::tr("%1 does not fit: %2").arg(plan.entry->name).arg(fit->misfit->message);
            keepUndecoded(leaf, report(*fit->misfit, leaf, offset));
            return {};
        }
        for (const Error& leftOver : fit->leftOvers)
            report(leftOver, leaf, offset);
        if (isUntaggedBody(leaf))
            m_decoded.info.undecoded.reset();
        offerChoices(*fit->segment);
        replace(leaf, plan, fit->segment, read.root().shape());
        return {};
    }

    Error report(Error error, const Node& leaf, std::size_t offset)
    {
        error.path = m_speller.pathOf(leaf) + (error.path.empty() ? "" : "/") + error.path;
        error.offset = error.offset.value_or(0) + offset;
        if (m_reported++ < mostRefineCautions)
            m_decoded.info.cautions.push_back(error);
        return error;
    }

    void keepUndecoded(const Node& leaf, Error why)
    {
        Shape shape = leaf.shape();
        why.path.clear();
        shape.note = std::move(why);
        m_decoded.tree.reframe(leaf.id(), leaf.head(), leaf.tail(), std::move(shape));
    }

    void replace(const Node& leaf, const Plan& plan, const SegmentPtr& contents, const Shape& read)
    {
        Shape shape = leaf.shape();
        shape.type = plan.type;
        shape.kind = read.kind;
        shape.role = read.role;
        shape.codec = nullptr;
        shape.branch = read.branch;
        shape.resizable = read.resizable;
        shape.guessed = read.guessed;
        shape.note = read.note;
        shape.headFields.insert(shape.headFields.end(), plan.headFields.begin(), plan.headFields.end());
        shape.attributes["layout"] = plan.entry->name;
        const ByteView head(leaf.head().data(), leaf.head().size() + plan.skipped);
        const ByteView tail = leaf.tail();
        m_decoded.tree.replace(leaf.id(), contents);
        m_decoded.tree.reframe(leaf.id(), head, tail, std::move(shape));
    }

    Decoded& m_decoded;
    const OpenOptions& m_options;
    LayoutPtr m_layout;
    std::map<NodeId, const Layout::Entry*> m_ruled; ///< By the first `@path` that matches.
    PathSpeller m_speller;
    std::uint64_t m_steps = 0;
    std::size_t m_reported = 0;
};

} // namespace

Status refine(Decoded& decoded, const OpenOptions& options)
{
    return Refiner(decoded, options).run();
}

} // namespace sw::layout
