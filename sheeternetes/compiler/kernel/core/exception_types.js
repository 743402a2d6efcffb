// The built-in exceptions.

function rootException() {
  const cls = builtinType("BaseException", PyObject);
  cls.slotNames = ["__dict__", "__cause__", "__context__", "__suppress_context__"];
  Object.assign(cls.prototype, { $__cause__: null, $__context__: null, $__suppress_context__: false });
  return cls;
}

// class BaseException
const PyBaseException = rootException();

// class GeneratorExit
const PyGeneratorExit = builtinType("GeneratorExit", PyBaseException);

// class KeyboardInterrupt
const PyKeyboardInterrupt = builtinType("KeyboardInterrupt", PyBaseException);

// class SystemExit
const PySystemExit = builtinType("SystemExit", PyBaseException);

// class Exception
const PyException = builtinType("Exception", PyBaseException);

// class ArithmeticError
const PyArithmeticError = builtinType("ArithmeticError", PyException);

// class FloatingPointError
const PyFloatingPointError = builtinType("FloatingPointError", PyArithmeticError);

// class OverflowError
const PyOverflowError = builtinType("OverflowError", PyArithmeticError);

// class ZeroDivisionError
const PyZeroDivisionError = builtinType("ZeroDivisionError", PyArithmeticError);

// class AssertionError
const PyAssertionError = builtinType("AssertionError", PyException);

// class AttributeError
const PyAttributeError = builtinType("AttributeError", PyException);

// class BufferError
const PyBufferError = builtinType("BufferError", PyException);

// class EOFError
const PyEOFError = builtinType("EOFError", PyException);

// class ImportError
const PyImportError = builtinType("ImportError", PyException);

// class ModuleNotFoundError
const PyModuleNotFoundError = builtinType("ModuleNotFoundError", PyImportError);

// class LookupError
const PyLookupError = builtinType("LookupError", PyException);

// class IndexError
const PyIndexError = builtinType("IndexError", PyLookupError);

// class KeyError
const PyKeyError = builtinType("KeyError", PyLookupError);

// class MemoryError
const PyMemoryError = builtinType("MemoryError", PyException);

// class NameError
const PyNameError = builtinType("NameError", PyException);

// class UnboundLocalError
const PyUnboundLocalError = builtinType("UnboundLocalError", PyNameError);

// class OSError
// const IOError
// const EnvironmentError
const PyOSError = builtinType("OSError", PyException);

// class BlockingIOError
const PyBlockingIOError = builtinType("BlockingIOError", PyOSError);

// class ConnectionError
const PyConnectionError = builtinType("ConnectionError", PyOSError);

// class BrokenPipeError
const PyBrokenPipeError = builtinType("BrokenPipeError", PyConnectionError);

// class ConnectionAbortedError
const PyConnectionAbortedError = builtinType("ConnectionAbortedError", PyConnectionError);

// class ConnectionRefusedError
const PyConnectionRefusedError = builtinType("ConnectionRefusedError", PyConnectionError);

// class ConnectionResetError
const PyConnectionResetError = builtinType("ConnectionResetError", PyConnectionError);

// class FileExistsError
const PyFileExistsError = builtinType("FileExistsError", PyOSError);

// class FileNotFoundError
const PyFileNotFoundError = builtinType("FileNotFoundError", PyOSError);

// class InterruptedError
const PyInterruptedError = builtinType("InterruptedError", PyOSError);

// class IsADirectoryError
const PyIsADirectoryError = builtinType("IsADirectoryError", PyOSError);

// class NotADirectoryError
const PyNotADirectoryError = builtinType("NotADirectoryError", PyOSError);

// class PermissionError
const PyPermissionError = builtinType("PermissionError", PyOSError);

// class TimeoutError
const PyTimeoutError = builtinType("TimeoutError", PyOSError);

// class ReferenceError
const PyReferenceError = builtinType("ReferenceError", PyException);

// class RuntimeError
const PyRuntimeError = builtinType("RuntimeError", PyException);

// class NotImplementedError
const PyNotImplementedError = builtinType("NotImplementedError", PyRuntimeError);

// class RecursionError
const PyRecursionError = builtinType("RecursionError", PyRuntimeError);

// class StopIteration
const PyStopIteration = builtinType("StopIteration", PyException);

// class SyntaxError
const PySyntaxError = builtinType("SyntaxError", PyException);

// class SystemError
const PySystemError = builtinType("SystemError", PyException);

// class TypeError
const PyTypeError = builtinType("TypeError", PyException);

// class ValueError
const PyValueError = builtinType("ValueError", PyException);

// class UnicodeError
const PyUnicodeError = builtinType("UnicodeError", PyValueError);

// class UnicodeDecodeError
const PyUnicodeDecodeError = builtinType("UnicodeDecodeError", PyUnicodeError);

// class UnicodeEncodeError
const PyUnicodeEncodeError = builtinType("UnicodeEncodeError", PyUnicodeError);

// class Warning
const PyWarning = builtinType("Warning", PyException);

// class DeprecationWarning
const PyDeprecationWarning = builtinType("DeprecationWarning", PyWarning);

// class FutureWarning
const PyFutureWarning = builtinType("FutureWarning", PyWarning);

// class RuntimeWarning
const PyRuntimeWarning = builtinType("RuntimeWarning", PyWarning);

// class UserWarning
const PyUserWarning = builtinType("UserWarning", PyWarning);

// class BytesWarning
const PyBytesWarning = builtinType("BytesWarning", PyWarning);

// class EncodingWarning
const PyEncodingWarning = builtinType("EncodingWarning", PyWarning);

// class ImportWarning
const PyImportWarning = builtinType("ImportWarning", PyWarning);

// class PendingDeprecationWarning
const PyPendingDeprecationWarning = builtinType("PendingDeprecationWarning", PyWarning);

// class ResourceWarning
const PyResourceWarning = builtinType("ResourceWarning", PyWarning);

// class SyntaxWarning
const PySyntaxWarning = builtinType("SyntaxWarning", PyWarning);

// class UnicodeWarning
const PyUnicodeWarning = builtinType("UnicodeWarning", PyWarning);

// class ChildProcessError
const PyChildProcessError = builtinType("ChildProcessError", PyOSError);

// class ProcessLookupError
const PyProcessLookupError = builtinType("ProcessLookupError", PyOSError);

// class IndentationError
const PyIndentationError = builtinType("IndentationError", PySyntaxError);

// class TabError
const PyTabError = builtinType("TabError", PyIndentationError);

// class StopAsyncIteration
const PyStopAsyncIteration = builtinType("StopAsyncIteration", PyException);
