#pragma once

class QMenu;

namespace sw {

class Comparison;
class Node;

/// Offers the noise rules that would hide `node`.
void addIgnoreActions(QMenu& menu, Comparison& comparison, const Node& node);

} // namespace sw
