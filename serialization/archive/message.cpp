#include "serialization/archive/message.h"

namespace sw {

Message Message::verbatim(std::string_view text)
{
    Message message;
    message.m_verbatim = text;
    return message;
}

Message Message::arg(Message nested) &&
{
    if (m_code == ErrorCode::Other)
        m_code = nested.m_code;
    m_arguments.push_back(std::move(nested));
    return std::move(*this);
}

std::string Message::text(const Translator& translate) const
{
    if (m_pattern == nullptr)
        return m_verbatim;
    const std::string pattern = translate ? translate(m_pattern) : m_pattern;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto number = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && number < m_arguments.size()) {
            result += m_arguments[number].text(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace sw
