#include "serialization/asset/package.h"

#include "serialization/archive/fstring.h"
#include "serialization/archive/read_limits.h"

namespace sw::asset {
namespace {

constexpr std::uint32_t longestEncodedName = 4 + 2 * 1024;
constexpr std::uint32_t defaultObjectFlag = 0x10;
constexpr int deepestOuter = 16;

} // namespace

Package::Package(const PackageFile& file, const PackageSummary& summary, std::string name)
    : m_file(file)
    , m_summary(summary)
    , m_name(std::move(name))
    , m_readable(4 * file.size)
{
}

Status Package::readTables()
{
    Result<Slice> header = m_file.read(0, m_summary.headerSize);
    SW_TRY(header);
    m_header = std::move(*header);

    Reader in(m_header.view, m_summary.names.offset);
    for (std::uint32_t index = 0; index < m_summary.names.count && in.ok(); ++index) {
        const std::uint32_t begin = in.offset();
        if (in.skipString() && in.offset() - begin > longestEncodedName)
            in.fail(Core::tr("expected a name"));
        m_names.push_back(in.since(begin));
        in.skip(m_summary.ue4 >= 504 ? 4 : 0);
    }
    std::vector<std::string> softPaths;
    if (in.ok())
        in.rewind(m_summary.softPaths.offset);
    for (std::uint32_t index = 0; index < m_summary.softPaths.count && in.ok(); ++index)
        softPaths.push_back(readSoftPath(in));
    m_softPaths = std::move(softPaths);
    if (in.ok())
        readImports(in);
    if (in.ok())
        readExports(in);
    return in.ok() ? Status() : in.error();
}

void Package::readImports(Reader& in)
{
    in.rewind(m_summary.imports.offset);
    for (std::uint32_t index = 0; index < m_summary.imports.count && in.ok(); ++index) {
        PackageObject& imported = m_imports.emplace_back();
        imported.self = -static_cast<ObjectRef>(m_imports.size());
        in.skip(16); // Its class.
        imported.outer = in.read<ObjectRef>();
        imported.name = readName(in);
        in.skip((m_summary.ue4 >= 520 ? 8 : 0) + (m_summary.ue5 >= 1003 ? 4 : 0));
    }
}

void Package::readExports(Reader& in)
{
    const std::int32_t ue4 = m_summary.ue4;
    const std::int32_t ue5 = m_summary.ue5;
    const int flagsSize = 20 + (ue5 < 1005 ? 16 : 0) + (ue5 >= 1006 ? 4 : 0) - (ue4 < 365 ? 4 : 0)
        + (ue4 >= 485 ? 4 : 0) + (ue5 >= 1003 ? 4 : 0) + (ue4 >= 507 ? 20 : 0) + (ue5 >= 1010 ? 16 : 0);
    const auto readSize = [&] { return ue4 >= 511 ? in.read<std::uint64_t>() : in.read<std::uint32_t>(); };

    in.rewind(m_summary.exports.offset);
    for (std::uint32_t index = 0; index < m_summary.exports.count && in.ok(); ++index) {
        PackageObject& exported = m_exports.emplace_back();
        exported.self = static_cast<ObjectRef>(m_exports.size());
        exported.type = in.read<ObjectRef>();
        in.skip(ue4 >= 508 ? 8 : 4); // Its super struct and its template.
        exported.outer = in.read<ObjectRef>();
        exported.name = readName(in);
        exported.isDefaultObject = (in.read<std::uint32_t>() & defaultObjectFlag) != 0;
        exported.size = readSize();
        exported.offset = readSize();
        in.skip(static_cast<std::uint64_t>(flagsSize));
    }
    // This shows that the versions told the truth about the tables.
    if (in.ok() && !m_exports.empty() && in.offset() != m_summary.dependsOffset)
        in.fail(Core::tr("the table of exports does not end where the package says"));
}

const PackageObject* Package::object(ObjectRef ref) const
{
    const std::vector<PackageObject>& table = ref < 0 ? m_imports : m_exports;
    const auto index = static_cast<std::size_t>(ref < 0 ? -(ref + 1) : ref - 1);
    return ref != 0 && index < table.size() ? &table[index] : nullptr;
}

std::string_view Package::classOf(const PackageObject& exported) const
{
    const PackageObject* type = object(exported.type);
    return type != nullptr ? std::string_view(type->name) : "Class";
}

std::string Package::pathOf(ObjectRef ref) const
{
    std::vector<const PackageObject*> chain;
    for (const PackageObject* at = object(ref); at != nullptr && chain.size() < deepestOuter;
         at = object(at->outer))
        chain.push_back(at);
    if (chain.empty())
        return {};
    // The outermost import is a package. The outermost export is in this one.
    std::string path = chain.back()->self < 0 ? chain.back()->name : m_name;
    if (chain.back()->self < 0)
        chain.pop_back();
    for (auto at = chain.rbegin(); at != chain.rend(); ++at)
        path += (at - chain.rbegin() == 1 ? ':' : '.') + (*at)->name;
    return path;
}

Result<Slice> Package::bytesOf(const PackageObject& exported)
{
    const std::uint64_t cost = exported.size + 16;
    if (exported.offset > m_file.size || exported.size > m_file.size - exported.offset
        || exported.size > Limits::largestPayload)
        return Error{.message = Core::tr("%1 lies beyond the end of the file").arg(exported.name),
                     .offset = exported.offset};
    if (cost > m_readable)
        return Core::tr("the package's objects refer to each other without end");
    m_readable -= cost;
    return m_file.read(exported.offset, static_cast<std::uint32_t>(exported.size));
}

ByteView Package::take(Reader& in)
{
    const auto both = in.read<std::uint64_t>();
    const auto index = static_cast<std::uint32_t>(both);
    const auto number = static_cast<std::int32_t>(both >> 32);
    if (!in.ok() || index >= m_names.size() || number < 0) {
        in.fail(Core::tr("expected a name"));
        return {};
    }
    if (number == 0)
        return m_names[index];
    Bytes& encoded = m_numberedNames[both];
    if (encoded.empty())
        appendFString(encoded, decodeFString(m_names[index]) + '_' + std::to_string(number - 1));
    return encoded;
}

std::string Package::readName(Reader& in)
{
    const ByteView encoded = take(in);
    return in.ok() ? decodeFString(encoded) : std::string();
}

ObjectRef Package::readRef(Reader& in) const
{
    const auto ref = in.read<ObjectRef>();
    if (ref == 0 || object(ref) != nullptr)
        return ref;
    in.fail(Core::tr("expected a reference to an import or an export"));
    return 0;
}

std::string Package::readSoftPath(Reader& in)
{
    using SoftPaths = unreal::Dialect::SoftPaths;
    if (!m_softPaths.empty()) {
        const auto index = in.read<std::uint32_t>();
        if (index < m_softPaths.size())
            return m_softPaths[index];
        in.fail(Core::tr("expected a soft object path"));
        return {};
    }
    const SoftPaths form = m_summary.dialect.softPaths;
    if (form == SoftPaths::Whole)
        return in.readString();
    std::string path = readName(in);
    if (const std::string asset = form >= SoftPaths::PackageAssetAndSubPath ? readName(in) : "None";
        asset != "None")
        path += '.' + asset;
    std::string subPath =
        form == SoftPaths::Utf8SubPath ? std::string(asText(in.take(in.readCount()))) : in.readString();
    if (subPath.ends_with('\0'))
        subPath.pop_back();
    return subPath.empty() ? path : path + ':' + subPath;
}

} // namespace sw::asset
