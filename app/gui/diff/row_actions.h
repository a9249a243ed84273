#pragma once

#include "app/gui/diff/diff_model.h"

class QMenu;

/// The entries of a row's context menu that make rules and filters from it.
namespace sw {

class Comparison;
class ComparisonScope;

/// Offers the noise rules that would hide `row`, and the filters that would leave only what is like it.
void addNarrowingActions(QMenu& menu, Comparison& comparison, ComparisonScope& scope,
                         const DiffModel::Row& row);
/// Offers to pair an object that only one save has with one of the other's, or to part a pair.
void addPairingActions(QMenu& menu, Comparison& comparison, const DiffPtr& diff,
                       const std::vector<DiffModel::Row>& rows);

} // namespace sw
