#include "model/project/file_facts.h"

#include "model/base/file_error.h"
#include "model/base/text_file.h"
#include "model/document/load_file.h"
#include "model/project/save_schema.h"
#include "model/project/schema_file.h"
#include "serialization/archive/unicode.h"
#include "serialization/asset/config.h"
#include "serialization/asset/mappings.h"
#include "serialization/asset/package_facts.h"
#include "serialization/cpp/reflection.h"

#include <QFile>

#include <brotli/decode.h>
#include <zstd.h>

namespace sw {
namespace {

Result<schema::Facts> readPackageFile(const QString& path, const ProjectFile& listed)
{
    QFile file(path);
    const auto unreadable = [&] { return Error{Core::tr("cannot be read: %1").arg(reasonOf(file))}; };
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return unreadable();
    const auto readPart = [&](std::uint64_t offset, std::uint32_t size) -> Result<Slice> {
        Bytes bytes(size);
        const auto at = static_cast<qint64>(offset);
        const qint64 got =
            file.pos() == at || file.seek(at) ? file.read(reinterpret_cast<char*>(bytes.data()), size) : -1;
        if (got != size)
            return got < 0 ? unreadable() : Error{Core::tr("the file ends before its stated size")};
        return Slice(std::move(bytes));
    };
    return asset::readPackage({listed.size, readPart}, listed.scope);
}

Result<schema::Facts> readSourceFile(const QString& path, const ProjectFile& file,
                                     std::vector<Error>& skipped)
{
    const Result<std::string> text = readTextFile(path);
    SW_TRY(text);
    if (asset::isLfsPointer(asBytes(*text)))
        return asset::lfsPointerError();
    if (file.kind == ProjectFile::Kind::Cpp)
        return cpp::readReflection(*text, file.scope);
    return asset::readConfig(*text, skipped);
}

Result<schema::Facts> learnFromBytes(const Slice& bytes, const ProjectFile& file)
{
    Result<Save> save = openSave(bytes);
    SW_TRY(save);
    if (save->info.format != format_id::unknown)
        return learnFromSave(*Snapshot::of(*std::move(save)), file.path);
    if (file.kind == ProjectFile::Kind::Named)
        return Core::tr("this is not a .uproject, a .usmap, a schema file or a save");
    return schema::Facts();
}

Result<schema::Facts> readWholeFile(const QString& path, const ProjectFile& file)
{
    const Result<Slice> bytes = readFile(path);
    SW_TRY(bytes);
    if (asset::isLfsPointer(bytes->view))
        return asset::lfsPointerError();
    if (file.kind == ProjectFile::Kind::Save)
        return learnFromBytes(*bytes, file);
    if (asset::startsLikeMappings(bytes->view)) {
        Result<schema::Facts> facts = readMappingsFile(bytes->view);
        if (facts)
            facts->setOrigin({schema::Source::Mappings, file.path});
        return facts;
    }
    const Result<std::string> text = decodeText(asText(bytes->view));
    if (text && trimmed(*text).starts_with('{'))
        return parseSchemaFile(*text, {schema::Source::Config, file.path});
    return learnFromBytes(*bytes, file);
}

} // namespace

FileFacts readFileFacts(const ProjectListing& listing, const ProjectFile& file)
{
    using Kind = ProjectFile::Kind;
    const QString path = listing.pathOf(file);
    FileFacts read;
    Result<schema::Facts> facts = file.kind == Kind::Package  ? readPackageFile(path, file)
        : file.kind == Kind::Cpp || file.kind == Kind::Config ? readSourceFile(path, file, read.skipped)
                                                              : readWholeFile(path, file);
    if (facts)
        read.facts = std::move(*facts);
    else
        read.skipped.push_back(std::move(facts.error()));
    for (Error& error : read.skipped)
        error.file = shownPath(path);
    return read;
}

schema::Origin originOf(const ProjectFile& file)
{
    using Kind = ProjectFile::Kind;
    using schema::Source;
    return {file.kind == Kind::Package      ? Source::Blueprint
                : file.kind == Kind::Cpp    ? Source::Cpp
                : file.kind == Kind::Config ? Source::Config
                                            : Source::Learned,
            file.path};
}

Result<schema::Facts> readMappingsFile(ByteView bytes)
{
    return asset::readMappings(
        bytes, [](asset::MappingsCodec codec, ByteView packed, std::span<Byte> expanded) {
            if (codec == asset::MappingsCodec::Zstandard)
                return ZSTD_decompress(expanded.data(), expanded.size(), packed.data(), packed.size())
                    == expanded.size();
            std::size_t size = expanded.size();
            return BrotliDecoderDecompress(packed.size(), packed.data(), &size, expanded.data())
                == BROTLI_DECODER_RESULT_SUCCESS
                && size == expanded.size();
        });
}

} // namespace sw
