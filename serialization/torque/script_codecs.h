#pragma once

#include "serialization/torque/encoding.h"
#include "serialization/tree/codec.h"

namespace sw::torque {

class ScriptCodec : public BranchCodec {
public:
    explicit ScriptCodec(Encoding encoding)
        : m_encoding(encoding)
    {
    }

    Encoding encoding() const { return m_encoding; }

private:
    Encoding m_encoding;
};

/// For the file and for objects. Fields are kept in front of objects, unless the object `isLoose` already.
std::shared_ptr<const BranchCodec> blockCodec(Encoding encoding, bool isLoose);
std::shared_ptr<const BranchCodec> callCodec(Encoding encoding);
/// For a leaf that holds an expression: once it is given a value, it settles into an ordinary one.
std::shared_ptr<const BranchCodec> expressionCodec(Encoding encoding);

} // namespace sw::torque
