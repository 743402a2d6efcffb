"""The cluster's limits that are worth checking before anything is sent."""

MAX_FILE_BYTES = 10 * 2**20
MAX_ENV_CHARACTERS = 15_000
MAX_REPLICAS = 1_000
MAX_SCHEDULES = 20
