"""import-linter orders the packages. This holds the modules inside them, lazy imports included."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_of_the_interface_imports_itself_by_way_of_others():
    graph = grimp.build_graph("companion", cache_dir=None)
    modules = graph.find_descendants("companion.ui")
    imports = {each: graph.find_modules_directly_imported_by(each) & modules for each in modules}
    assert set(TopologicalSorter(imports).static_order()) == modules
