// Loaded into Node for Windows before the program. It adds what Windows does and Wine does not.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { dirname, resolve } = require('node:path');

const { mkdirSync, fstatSync, renameSync } = fs;
/** libuv's flag for opening a file that nobody else may touch. */
const EXCLUSIVE = 0x10000000;

const HABITS = {
  driveRoot() {
    fs.mkdirSync = (path, options) => {
      if (dirname(resolve(path)) !== resolve(path)) return mkdirSync(path, options);
      throw Object.assign(new Error('EPERM'), { code: 'EPERM', errno: -4048, syscall: 'mkdir', path });
    };
  },

  // As libuv 1.49 and 1.50 do.
  otherDevice() {
    fs.fstatSync = (...call) => {
      const stats = fstatSync(...call);
      stats.dev++;
      return stats;
    };
  },

  // The lock is real, so the error is Wine's own.
  virusScanner() {
    const scanned = new Set();
    fs.renameSync = (from, to) => {
      if (scanned.size < scanned.add(from).size) setTimeout(fs.closeSync, 200, fs.openSync(from, EXCLUSIVE));
      renameSync(from, to);
    };
  },

  runningGame() {
    if (require('node:worker_threads').isMainThread) fs.openSync(process.env.HELD_FILE, EXCLUSIVE);
  },
};

HABITS[process.env.HABIT]();
syncBuiltinESMExports();
