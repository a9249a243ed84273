#pragma once

#include "serialization/asset/package.h"
#include "serialization/schema/facts.h"
#include "serialization/unreal/wire.h"

namespace sw::asset {

/// Reads one export. Tags, and how each type lies, are as in a save, and the code for saves decides both.
/// Only names, references and soft paths differ. Values come as loose defaults (see schema::unknownValue),
/// and one that cannot be decoded is unknown.
class ExportReader {
public:
    using Wanted = std::function<bool(std::string_view property)>;

    /// A failure to get at the bytes shows in status(), like any other.
    ExportReader(Package& package, const PackageObject& exported);

    /// The properties that every export starts with, of which only the wanted are decoded.
    Value readStart(const Wanted& wanted = {});
    /// Properties up to `None`. `members` tell the element types that old tags leave out.
    Value readProperties(const Wanted& wanted, std::span<const schema::Member> members = {});
    /// A default object holds nothing else that we need.
    Value readDefaultObject(std::span<const schema::Member> members);
    /// With the export's name and the offset in the file.
    Status status() const;

    static bool everything(std::string_view) { return true; }

    Reader in;

private:
    class NativeFields;

    ExportReader(Package& package, const PackageObject& exported, Result<Slice> bytes);
    void skipControl();
    Value readTagged(unreal::Tag& tag, std::uint32_t size, const TypeName* declared);
    Value readValue(const TypeName& type);
    Value readLeaf(const unreal::Wire& wire);
    Value readElements(const unreal::Wire& wire, const TypeName& type);

    Package& m_package;
    const PackageObject& m_export;
    Result<Slice> m_bytes;
    int m_depth = 0;
    std::uint64_t m_steps = 0;
};

/// The text of a child, or nothing.
std::string textOf(const Value& parent, std::string_view child);
/// The elements of a child, or none.
std::span<const Value> elementsOf(const Value& parent, std::string_view child);

} // namespace sw::asset
