#pragma once

#include "serialization/plugin/plugin_reading.h"

namespace sw::ems {

struct RecordField {
    const char* name;
    const char* type; ///< A record, `Id`, `Body`, or one of the engine's types.
    bool isArray = false;
};

/// Empty for a type that is no record.
std::span<const RecordField> fieldsOf(std::string_view type);

/// The attributes of a `Body`: the hex of the versions before its properties, and whether a mark follows.
inline constexpr const char* versionsAttribute = "versions";
inline constexpr const char* markedAttribute = "marked";
inline constexpr std::string_view versionsMagic = "TJBO";
inline constexpr std::string_view versionMark = "\xAB\xCD\xEF\x12\x34\x56\x78\x9A";

/// Passes the versions that may begin a `Body`, and returns the dialect of its properties.
unreal::Dialect passBodyVersions(Reader& in, const unreal::Dialect& ofFile);

/// Reads the plugin's records.
class RecordReader {
public:
    /// A trial does not look inside the bodies, and its nodes are to be dropped.
    RecordReader(plugin::PluginReading& file, int generation, bool isTrial = false);

    bool read(const char* name, std::string_view type);
    /// With `keepsRest`, an array that breaks off keeps its first elements.
    bool read(const RecordField& field, bool keepsRest = false);
    /// How many bodies and class paths looked as they should.
    std::uint32_t proofs() const { return m_proofs; }
    /// Whether a body began as those of UE 5.4 on do.
    bool sawControlByte() const { return m_sawControlByte; }

private:
    bool readId(const char* name);
    bool readBody(const char* name);

    plugin::PluginReading& m_file;
    Reader& m_in;
    int m_generation;
    bool m_isTrial;
    std::uint32_t m_proofs = 0;
    bool m_sawControlByte = false;
};

/// A counted text with no terminator, each of whose characters is stored less one.
const ValueCodec& idCodec();

Status encodeFields(Bytes& out, std::span<const RecordField> fields, const Value& record,
                    const unreal::Dialect& dialect, int generation);
std::shared_ptr<const BranchCodec> arrayCodec(const char* elementType, const unreal::Dialect& dialect,
                                              int generation);

} // namespace sw::ems
