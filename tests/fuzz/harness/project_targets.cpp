#include "model/project/file_facts.h"
#include "model/project/schema_file.h"
#include "serialization/archive/unicode.h"
#include "serialization/asset/config.h"
#include "serialization/asset/package_facts.h"
#include "serialization/asset/value_text.h"
#include "serialization/schema/defaults.h"
#include "tests/fuzz/harness/promises.h"
#include "tests/fuzz/harness/targets.h"

namespace sw::fuzz {
namespace {

/// A struct that holds itself makes each default as slow as its cap allows, so only the first few are asked
/// for.
void lookUpEverything(const schema::Schema& known)
{
    int defaultsLeft = 8;
    for (const schema::Type& type : known.facts().types) {
        if (type.origin.source == schema::Source::Engine)
            continue;
        (void)known.isComplete(type);
        (void)known.derivesFrom(type.path(), "Actor");
        for (const schema::Member& member : type.members) {
            (void)known.storedType(member.type, true);
            if (defaultsLeft-- > 0)
                (void)defaultOf(known, type, member);
        }
    }
    for (const schema::Redirect& redirect : known.facts().redirects) {
        (void)known.presenceOf(redirect.from);
        (void)known.redirectedTag(redirect.from);
    }
}

void useFacts(Result<schema::Facts> facts, std::optional<schema::Source> source)
{
    if (!facts)
        return;
    if (source)
        facts->setOrigin({*source});
    static const schema::Facts engine = engineFacts();
    facts->add(engine);
    const schema::Schema known(std::move(*facts));
    lookUpEverything(known);
    const Result<schema::Facts> again = parseSchemaFile(schemaFileText(known.facts()));
    if (!again)
        breakPromise("a schema file that was written can be read", again.error().text());
}

} // namespace

void packages(ByteView input)
{
    useFacts(asset::readPackage(asset::PackageFile::of(Slice(toBytes(input))), "/Game/A"),
             schema::Source::Blueprint);
}

void configs(ByteView input)
{
    if (!isValidUtf8(asText(input)))
        return;
    std::vector<Error> skipped;
    useFacts(asset::readConfig(asText(input), skipped), schema::Source::Config);
    for (const char* name : {"Transform", "Vector", "DateTime", "Item"})
        (void)asset::parseDefaultText(asText(input), TypeName::ofStruct(name));
}

void mappings(ByteView input)
{
    useFacts(readMappingsFile(input), schema::Source::Mappings);
}

void schemas(ByteView input)
{
    useFacts(parseSchemaFile(asText(input)), std::nullopt);
}

} // namespace sw::fuzz
