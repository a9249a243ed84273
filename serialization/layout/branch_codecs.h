#pragma once

#include "serialization/layout/spelling.h"

namespace sw::layout {

/// What a branch was read under: its file's spelling, and the values outside it that shape its contents.
class Circumstances {
public:
    Circumstances(std::shared_ptr<const Spelling> spelling, const std::vector<std::uint32_t>& inputs,
                  const Environment& environment);

    const Spelling& spelling() const { return *m_spelling; }
    Environment environment() const;
    /// Encodes a value and reads it back. It may not change the values that other fields were read under.
    Result<SegmentPtr> make(const Field& field, const Value& value, Environment environment) const;

private:
    std::shared_ptr<const Spelling> m_spelling;
    std::vector<std::pair<std::uint32_t, Datum>> m_inputs;
};

std::shared_ptr<const BranchCodec> sequenceCodec(Circumstances circumstances, const Field& element);
/// Keeps a record's counts and sizes right, and refuses an edit after which other fields than `taken` follow.
std::shared_ptr<const BranchCodec> recordCodec(Circumstances circumstances, const Record& record,
                                               std::vector<const Field*> taken);
/// Refuses edits after which a branch's children no longer fill `size` bytes.
std::shared_ptr<const BranchCodec> sealedCodec(std::uint32_t size);

} // namespace sw::layout
