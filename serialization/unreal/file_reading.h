#pragma once

#include "serialization/format/format.h"
#include "serialization/unreal/reader_impl.h"

namespace sw {
class Prefix;
}

namespace sw::unreal {

/// What each format that is made of properties sets up to read one payload.
class FileReading {
public:
    FileReading(const Slice& payload, const OpenOptions& options, std::string_view format);

    SegmentBuilder builder;
    PropertyReader reader;
    PropertyReader::Impl& impl;
    Reader in;
    SaveInfo info;
    bool isVerifying; ///< The payload is an edited one of this format, however unlikely it now looks.
    bool keepsBody;   ///< When verifying: the original's body was not decoded.

    /// Adds a game's own bytes, and goes on at `next`. Returns the root's codec, which wraps `inner`.
    std::shared_ptr<const BranchCodec> addPrefix(const Prefix& prefix, std::uint32_t next,
                                                 std::shared_ptr<const BranchCodec> inner);
    /// For a payload that breaks off before anything can be shown: drops all nodes, and closes the root.
    void keepAllAsBroken(Error why);

    /// Reads the properties that run to the end of the payload, and closes the root over all nodes so far.
    /// `outer`, if given, takes over the writing of the root.
    void readRootObject(const Dialect& dialect, std::uint32_t body,
                        const std::shared_ptr<const BranchCodec>& outer = nullptr);
    /// Closes a root whose children are all there.
    void closeRoot(Shape shape, std::uint32_t body = 0);
    void cautionAbout(std::size_t unknownBytes);

    Result<Decoded> finish();

private:
    SegmentBuilder::Mark m_start;
};

Error unknownBytesCaution(std::size_t size);

/// For a file that records no versions: reads it, and once more if the values showed that another float
/// width or soft path form is the file's own, so that new values are written in that.
Reading readLearningDialect(const Slice& payload, const OpenOptions& options, std::string_view format,
                            const Dialect& assumed,
                            const std::function<bool(FileReading&, const Dialect&)>& read);

} // namespace sw::unreal
