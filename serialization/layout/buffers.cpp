#include "serialization/layout/buffers.h"

namespace sw::layout {

std::string bufferUnder(const cpp::Variable& archive)
{
    if (archive.type.name == "FBufferArchive")
        return archive.name;
    const cpp::Tokens bytes = cpp::Cursor(archive.initialiser).skipTo(",");
    return cpp::isListed(archive.type.name, "FMemoryWriter FMemoryReader FMemoryReaderView")
            && bytes.size() == 1
        ? bytes[0].text
        : "";
}

std::set<std::string> nestedBuffersIn(cpp::Tokens body)
{
    std::set<std::string> buffers;
    std::set<std::string> compressors;
    std::set<std::string> passed;
    std::string receiver;
    for (std::size_t at = 0; at + 2 < body.size(); ++at) {
        const cpp::Token& token = body[at];
        if (token.isOneOf("FBufferArchive FMemoryWriter FMemoryReader FMemoryReaderView")) {
            for (const cpp::Variable& archive : cpp::Cursor(body.subspan(at)).takeVariables(true))
                buffers.insert(bufferUnder(archive));
        } else if (token.text.ends_with("CompressedProxy")) {
            compressors.insert(body[at + 1].text);
        } else if (token.isOneOf("; { }")) {
            receiver.clear();
        } else if (receiver.empty() && body[at + 1].is("<<")) {
            receiver = token.text;
        } else if (token.is("<<") && body[at + 2].isOneOf("; <<") && !compressors.contains(receiver)) {
            // What a compressor makes is taken off before the layout sees the bytes.
            passed.insert(body[at + 1].text);
        }
    }
    std::erase_if(buffers, [&passed](const std::string& name) { return !passed.contains(name); });
    return buffers;
}

} // namespace sw::layout
