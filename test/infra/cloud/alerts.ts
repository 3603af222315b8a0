// Notifications in the shapes that AWS Budgets and CloudWatch are known to send. None was recorded from AWS.

export const BUDGET = {
  Subject: 'AWS Budgets: Budget-us-east-1-123 has exceeded your alert threshold',
  Message: 'AWS Budget Notification\n\nBudgeted Amount: $10.00\nAlert Type: ACTUAL\nACTUAL Amount: $10.40',
};

export const GREETING = { Subject: 'SNS Topic Verified!', Message: 'This topic can receive budget alerts.' };

export const alarm = (suffix: string, NewStateValue: string) => ({
  Subject: `${NewStateValue}: ${suffix}`,
  Message: JSON.stringify({ AlarmName: `Backroom-production-guard-${suffix}`, NewStateValue }),
});
