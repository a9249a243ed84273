#pragma once

#include "app/gui/diff/diff_model.h"

#include <map>

namespace sw {

/// A row whose children have been asked for.
struct DiffModel::Branch {
    Row row;
    Branch* parent = nullptr;
    int place = 0;
    int count = 0;
    bool expanded = false;
    std::vector<const Pairing*> chosen{}; ///< Its children, where a filter leaves only some.
    std::map<int, std::unique_ptr<Branch>> branches{};
};

} // namespace sw
