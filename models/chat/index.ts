export { ChatError, type ChatFault } from './chat-error.js';
export { ChatClient, type ChatSettings } from './client.js';
export { keyFromEnvironment } from './endpoint.js';
export type { Chat, ChatMessage, ChatPart, ChatReply, ChatRequest } from './messages.js';
