"""Reads the source for each note that it can make, and the facts that it gives.

It follows plain code only: literals, local names, `a | b`, `x if y else z`, a dictionary of names,
`vars` of a parameter, what a function returns, and `model_dump` of that. It raises `CannotFollow`
on anything else.
"""

import ast
from pathlib import Path
from typing import NamedTuple

MAKERS = ("note", "Refused", "NotUnderstood", "TooLate", "TakenBack", "NotShown", "Ambiguous")


class CannotFollow(Exception):
    pass


class Use(NamedTuple):
    name: str
    facts: set[str]
    place: str


class Source:
    def __init__(self, folder):
        self.modules = {path: ast.parse(path.read_text()) for path in Path(folder).rglob("*.py")}
        self.nodes = []
        for path, tree in self.modules.items():
            tree.parent = None
            for node in ast.walk(tree):
                node.place = f"{path.name}:{getattr(node, 'lineno', 0)}"
                self.nodes.append(node)
                for child in ast.iter_child_nodes(node):
                    child.parent = node

    def uses(self):
        for call in self.nodes:
            if not (isinstance(call, ast.Call) and _name(call.func) in MAKERS):
                continue
            if call.place.startswith(("notices.py", "wording.py")) and not _is_text(call.args[0]):
                continue  # These two pass on a name that they were given.
            facts = set()
            for keyword in call.keywords:
                facts |= {keyword.arg} if keyword.arg else self.keys(keyword.value)
            for name in self._texts(call.args[0]):
                yield Use(name, facts, call.place)

    def derivations(self):
        """For each note in `facts.DERIVED`, the facts that are read and those that are added."""
        (table,) = (n.value for n in self.nodes if _assigns(n, "DERIVED"))
        for name, function in zip(table.keys, table.values, strict=True):
            if isinstance(function, ast.Name):
                function = self._definition(function)
            subscripts = (n for n in ast.walk(function) if isinstance(n, ast.Subscript))
            read = {n.slice.value for n in subscripts if _name(n.value) == "facts"}
            yield name.value, read, self._returned(function)

    def words(self):
        """All that could be a key or an attribute inside a fact."""
        texts = {node.value for node in self.nodes if _is_text(node)}
        fields = {_name(node.target) for node in self.nodes if isinstance(node, ast.AnnAssign)}
        properties = {node.name for node in self.nodes if _is_a_property(node)}
        return texts | fields | properties

    def keys(self, node):
        match node:
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                return set().union(*({k.value} if k else self.keys(v) for k, v in pairs))
            case ast.BinOp(left, ast.BitOr(), right):
                return self.keys(left) | self.keys(right)
            case ast.Name():
                return self.keys(_value_of(node))
            case ast.Call(ast.Name("vars"), [ast.Name() as parameter]):
                return self._fields(_annotation_of(parameter))
            case ast.Call(ast.Attribute(ast.Call(function), "model_dump")):
                return self._fields(self._definition(function).returns)
            case ast.Call(function) | (ast.Attribute() as function):
                return self._returned(self._definition(function))
        raise CannotFollow(f"{node.place}: write the facts as keywords, or as a dict literal")

    def _fields(self, reference):
        model = self._definition(reference)
        inherited = (self._fields(base) for base in model.bases if _name(base) != "BaseModel")
        own = {_name(field.target) for field in model.body if isinstance(field, ast.AnnAssign)}
        return own.union(*inherited)

    def _returned(self, function):
        if isinstance(function, ast.Lambda):
            return self.keys(function.body)
        returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
        return set.intersection(*(self.keys(node.value) for node in returns))

    def _texts(self, node):
        match node:
            case ast.Constant(str(text)):
                return [text]
            case ast.IfExp(_, body, orelse):
                return self._texts(body) + self._texts(orelse)
            case ast.Name():
                return self._texts(_value_of(node))
            case ast.Subscript(ast.Name() as table):
                return [text for value in _value_of(table).values for text in self._texts(value)]
        raise CannotFollow(f"{node.place}: write the note's name out in full")

    def _definition(self, reference):
        """The function or class of that name, in the same module if there are several."""
        kinds = (ast.FunctionDef, ast.ClassDef)
        found = [n for n in self.nodes if isinstance(n, kinds) and n.name == _name(reference)]
        module = [*_scopes(reference)][-1]
        found = [node for node in found if module in _scopes(node)] or found
        if len(found) != 1:
            raise CannotFollow(f"{reference.place}: {_name(reference)} is not one function")
        return found[0]


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_a_property(node):
    return isinstance(node, ast.FunctionDef) and "property" in map(_name, node.decorator_list)


def _assigns(node, name):
    targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
    return isinstance(node, ast.Assign | ast.AnnAssign) and name in map(_name, targets)


def _scopes(node):
    while node := node.parent:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Module):
            yield node


def _value_of(name):
    for scope in _scopes(name):
        inside = scope.body if isinstance(scope, ast.Module) else ast.walk(scope)
        if len(values := [node.value for node in inside if _assigns(node, name.id)]) == 1:
            return values[0]
    raise CannotFollow(f"{name.place}: {name.id} is not assigned once, here")


def _annotation_of(parameter):
    for argument in next(_scopes(parameter)).args.args:
        if argument.arg == parameter.id:
            return argument.annotation
    raise CannotFollow(f"{parameter.place}: {parameter.id} is not a parameter")
