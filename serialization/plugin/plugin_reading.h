#pragma once

#include "serialization/unreal/file_reading.h"

/// What the formats of the save plugins share.
namespace sw::plugin {

/// Of the child of a record that holds its object's own properties.
inline constexpr const char* propertiesName = "Properties";

enum class Certainty : std::uint8_t {
    Known,
    Guessed,
    Blind, ///< Guessed from nothing but zeros.
};

/// What surrounds a value that has no tag.
struct Frame {
    std::string name{};
    std::uint32_t headSize = 0; ///< Of the bytes before the reader that belong to the node.
    bool endsInOffset = false;  ///< The last eight of those are the absolute offset of its end.
    unsigned traits = unreal::Plain;
    Certainty certainty = Certainty::Known;

    /// Gives a value's shape this name and head.
    void applyTo(Shape& shape) const;
};

/// One payload being read, or one new node. A function that returns false leaves the reason in `in`.
class PluginReading : public unreal::FileReading {
public:
    /// Where a branch begins.
    struct Start {
        SegmentBuilder::Mark mark;
        std::uint32_t begin;
    };

    PluginReading(const Slice& bytes, const OpenOptions& options, std::string_view format = {});

    Slice payload;
    unreal::Dialect dialect;

    Start start() const { return {builder.mark(), in.offset()}; }
    void backTo(const Start& place);
    /// Asked in each loop.
    bool mayContinue();
    /// What `make` returned when `key` was first asked for.
    const Shape& shape(const std::string& key, const std::function<Shape()>& make);
    /// Makes the nodes added since `from` the children of a new one, which ends at the reader.
    bool close(const Shape& outline, const Start& from, std::uint32_t body);

    bool field(const char* name, const TypeName& type, unsigned traits = unreal::Plain);
    /// A value as a property holds it after its tag.
    bool value(TypeName type, const unreal::Dialect& style, const Frame& frame,
               unreal::Mode mode = unreal::Mode::Strict);
    /// Adds the rest of the reader's region as undecoded bytes.
    void keepOpaque(const Frame& frame, const Message& why);
    /// Adds one or both of the engine's package versions, and takes the dialect from them.
    bool readPackageVersions();
    bool readEngineVersion();

    /// After a failure: all from `from` to the payload's end becomes the unreadable rest of a damaged file.
    void keepRest(const Start& from);
    /// Closes a branch that holds that rest. Salvage puts `ending` after its children.
    void closeBroken(Shape outline, const Start& from, std::uint32_t body, ByteView ending = {});
    bool isBroken() const { return info.damage.has_value(); }

private:
    std::unordered_map<std::string, const Shape*> m_shapes;
};

/// Whether package versions and an engine version come next.
bool atVersions(ByteView bytes);

/// Reads a payload with `read`, which returns false if it is of another format. Zeros read as empty
/// values, so a file that ends in them and is not sound is read again as if it were cut there.
Reading readMindingZeros(const Slice& payload, const OpenOptions& options, std::string_view format,
                         const std::function<bool(PluginReading&)>& read);

/// Reads freshly encoded bytes as one node, which proves that they are well-formed.
Result<SegmentPtr> readNewNode(Bytes bytes, const unreal::Dialect& dialect,
                               const std::function<bool(PluginReading&)>& read);

/// Appends a value as PluginReading::value() reads it, or the bytes of an undecoded one.
Status encodeUntagged(Bytes& out, const Value& value, const unreal::Dialect& dialect);
/// The child of that name, or an empty value.
const Value& partOf(const Value& whole, std::string_view name);

} // namespace sw::plugin
