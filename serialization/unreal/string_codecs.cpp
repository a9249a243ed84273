#include "serialization/unreal/string_codecs.h"

#include "serialization/archive/fstring.h"
#include "serialization/archive/unicode.h"
#include "serialization/tree/basic_codecs.h"

#include <array>

namespace sw::unreal {
namespace {

using SoftPaths = Dialect::SoftPaths;

/// Each as it is encoded; empty where the form lacks it.
struct SoftPathParts {
    ByteView package, asset, subPath;
};

ByteView takeString(Reader& in)
{
    const std::uint32_t begin = in.offset();
    return in.skipString() ? in.since(begin) : ByteView();
}

SoftPathParts takeSoftPath(Reader& in, SoftPaths form)
{
    SoftPathParts parts{takeString(in), {}, {}};
    if (form >= SoftPaths::PackageAssetAndSubPath)
        parts.asset = takeString(in);
    if (form == SoftPaths::Utf8SubPath)
        parts.subPath = in.take(in.readCount());
    else if (form != SoftPaths::Whole)
        parts.subPath = takeString(in);
    return parts;
}

bool isNoName(std::string_view name)
{
    return name.empty() || name == "None";
}

class SoftPathCodec final : public ValueCodec {
public:
    explicit SoftPathCodec(SoftPaths form)
        : m_form(form)
    {
    }

    Scalar decode(const LeafView& leaf) const override
    {
        Reader in(leaf.body);
        const SoftPathParts parts = takeSoftPath(in, m_form);
        std::string path = decodeFString(parts.package);
        if (const std::string asset = textOf(parts.asset); !isNoName(asset))
            path += '.' + asset;
        const std::string subPath =
            m_form == SoftPaths::Utf8SubPath ? std::string(asText(parts.subPath)) : textOf(parts.subPath);
        return subPath.empty() ? path : path + ':' + subPath;
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<std::string> text = asString(value);
        SW_TRY(text);
        Reader in(leaf.body);
        const SoftPathParts old = takeSoftPath(in, m_form);
        const bool isNull =
            text->empty() && m_form != SoftPaths::Whole && old.package.size() != 4 && old.package.size() != 5;
        const std::string_view path = isNull ? "None" : std::string_view(*text);
        const std::size_t colon =
            m_form == SoftPaths::Whole ? path.size() : std::min(path.find(':'), path.size());
        const std::string_view subPath = path.substr(std::min(colon + 1, path.size()));
        const bool splitsAsset = m_form >= SoftPaths::PackageAssetAndSubPath;
        const std::size_t dot = splitsAsset ? std::min(path.find('.'), colon) : colon;

        Bytes body;
        appendFString(body, path.substr(0, dot), old.package);
        if (splitsAsset && dot < colon)
            appendFString(body, path.substr(dot + 1, colon - dot - 1), old.asset);
        else if (splitsAsset)
            appendFString(body, !old.asset.empty() && textOf(old.asset).empty() ? "" : "None", old.asset);
        if (m_form == SoftPaths::Utf8SubPath) {
            appendNumber(body, static_cast<std::int32_t>(subPath.size()));
            append(body, asBytes(subPath));
        } else if (m_form != SoftPaths::Whole) {
            appendFString(body, subPath, old.subPath);
        }
        leaf.body = std::move(body);
        return {};
    }

private:
    static std::string textOf(ByteView part) { return part.empty() ? std::string() : decodeFString(part); }

    SoftPaths m_form;
};

class OptionalStringCodec final : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override
    {
        return leaf.body.size() > 4 ? decodeFString(leaf.body.subspan(4)) : std::string();
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<std::string> text = asString(value);
        SW_TRY(text);
        const ByteView previous = leaf.body.size() > 4 ? ByteView(leaf.body).subspan(4) : ByteView();
        const bool present = !text->empty() || !previous.empty();
        Bytes body;
        appendNumber<std::uint32_t>(body, present ? 1 : 0);
        if (present)
            appendFString(body, *text, previous);
        leaf.body = std::move(body);
        return {};
    }
};

} // namespace

const ValueCodec& softPathCodec(SoftPaths form)
{
    static const auto* const codecs = new std::array{
        SoftPathCodec(SoftPaths::Whole), SoftPathCodec(SoftPaths::AssetAndSubPath),
        SoftPathCodec(SoftPaths::PackageAssetAndSubPath), SoftPathCodec(SoftPaths::Utf8SubPath)};
    return (*codecs)[static_cast<std::size_t>(form)];
}

bool skipSoftPath(Reader& in, SoftPaths form)
{
    const SoftPathParts parts = takeSoftPath(in, form);
    if (!in.ok() || form == SoftPaths::Whole)
        return in.ok();
    const auto holds = [](ByteView part, std::string_view separators) {
        const std::optional<std::string_view> ascii = peekFString(part);
        return (ascii ? *ascii : std::string_view(decodeFString(part))).find_first_of(separators)
            != std::string::npos;
    };
    const bool ambiguous = parts.asset.empty() ? holds(parts.package, ":")
                                               : holds(parts.package, ".:") || holds(parts.asset, ":");
    const std::string_view utf8 = form == SoftPaths::Utf8SubPath ? asText(parts.subPath) : "";
    if (ambiguous || utf8.ends_with('\0') || !isValidUtf8(utf8))
        return in.fail(Core::tr("expected a soft object path"));
    return true;
}

const ValueCodec& optionalStringCodec()
{
    static const auto* const codec = new OptionalStringCodec;
    return *codec;
}

} // namespace sw::unreal
