-- today: 2025-07-02
CREATE TABLE users AS FROM (VALUES ('U01','Hannah Reid','SDR','East',60),('U02','Omar Haddad','SDR','West',60),('U03','Chloe Martin','Account Executive','East',35),('U04','Victor Nguyen','Account Executive','West',35),('U05','Grace Oduya','Account Manager','Central',25),('U06','Ben Sorensen','SDR','Central',55),('U07','Isla Moreno','Account Executive','Central',30)) t(UserId,FullName,Role,Team,WeeklyCallTarget);
CREATE TABLE accounts AS SELECT 'A'||(100+i) AS AccountId, ['Apex','Borealis','Cedar','Dynamo','Evergreen','Falcon','Granite','Harbor','Ionic','Jasper','Keystone','Lumen'][1+i%12]||' '||['Systems','Partners','Group','Holdings','Labs','Works','Industries','Solutions','Global','Corp'][1+i//12] AS AccountName, pick(i,'i',['Software','Manufacturing','Healthcare','Retail','Banking']) AS Industry, pick(i,'t',['Prospect','Customer','Former Customer']) AS AccountType, pick(i,'s',['CA','NY','TX','IL','WA','FL']) AS BillingState, num(i,'e',20,4000) AS NumberOfEmployees, NumberOfEmployees*num(i,'r',90,260)*1000 AS AnnualRevenue FROM range(0,120) t(i);
CREATE TABLE activities AS SELECT 'T'||(70000+i) AS ActivityId, 'A'||(100+floor(rnd(i,'a')**1.4*111)::INT) AS AccountId, pick(i,'u',['U01','U02','U06','U03','U04','U07','U05']) AS OwnerId, pick(i,'t',['Call','Email','Meeting','Demo']) AS ActivityType, TIMESTAMP '2024-01-01'+to_days(num(i,'d',0,535)::INT)+to_minutes(num(i,'h',480,1079)) AS CreatedDate, CreatedDate::DATE+num(i,'du',1,10)::INT AS DueDate, pick(i,'s',['Completed','Completed','Completed','Completed','Not Started','Deferred']) AS Status, CASE WHEN Status='Completed' THEN CreatedDate::DATE+num(i,'c',0,9)::INT END AS CompletedDate, pick(i,'p',['Normal','High','Low']) AS Priority, CASE WHEN Status='Completed' AND ActivityType<>'Email' THEN CASE WHEN ActivityType='Call' THEN num(i,'m',1,25) ELSE num(i,'m',20,90) END END AS DurationMinutes, CASE WHEN Status='Completed' AND ActivityType='Call' THEN pick(i,'o',['Voicemail','Connected','No Answer','Wrong Number']) END AS CallResult FROM range(1,2801) t(i);
--? how many demos in Q2 2025
SELECT count(*) FROM activities WHERE ActivityType='Demo' AND CreatedDate>='2025-04-01'
SELECT count(*) FROM activities WHERE ActivityType='Demo' AND CompletedDate>='2025-04-01'
--? activities by rep
SELECT count(*) FROM activities GROUP BY OwnerId
--? Who made the most calls?
/*first*/ SELECT FullName FROM activities JOIN users ON OwnerId=UserId WHERE ActivityType='Call' GROUP BY 1 ORDER BY count(*) DESC
--? average meeting length
SELECT avg(DurationMinutes) FROM activities WHERE ActivityType='Meeting'
--? number of prospects by industry
SELECT count(*) FROM accounts WHERE AccountType='Prospect' GROUP BY Industry
--? what's Omar's weekly call target
SELECT WeeklyCallTarget FROM users WHERE UserId='U02'
--? high priority activities not started
SELECT count(*) FROM activities WHERE Priority='High' AND Status='Not Started'
--? 5 largest accounts by headcount
SELECT AccountName,NumberOfEmployees FROM accounts ORDER BY 2 DESC LIMIT 5
--? how many emails to healthcare accounts
SELECT count(*) FROM activities JOIN accounts USING(AccountId) WHERE ActivityType='Email' AND Industry='Healthcare'
SELECT count(*) FROM activities JOIN accounts USING(AccountId) WHERE ActivityType='Email' AND Industry='Healthcare' AND Status='Completed'
--? total call minutes by team
SELECT sum(DurationMinutes) FROM activities JOIN users ON OwnerId=UserId WHERE ActivityType='Call' GROUP BY Team
--? what industry is Falcon Labs in
SELECT Industry FROM accounts WHERE AccountName='Falcon Labs'
--? how many calls went to voicemail
SELECT count(*) FROM activities WHERE CallResult='Voicemail'
--? how many different accounts has Grace worked
SELECT count(DISTINCT AccountId) FROM activities WHERE OwnerId='U05'
SELECT count(DISTINCT AccountId) FROM activities WHERE OwnerId='U05' AND Status='Completed'
--? average annual revenue of accounts in Texas
SELECT avg(AnnualRevenue) FROM accounts WHERE BillingState='TX'
--? completion rate by activity type
SELECT avg((Status='Completed')::INT) FROM activities GROUP BY ActivityType
--? what share of calls connected
/*among*/ SELECT avg((CallResult='Connected')::INT) FROM activities
/*among*/ SELECT count(*) FILTER(CallResult='Connected')/count(*) FROM activities WHERE ActivityType='Call'
--? East vs West number of activities
/*among*/ SELECT count(*) FROM activities JOIN users ON OwnerId=UserId WHERE Team IN('East','West') GROUP BY Team
--? activities created per month this year
SELECT count(*) FROM activities WHERE year(CreatedDate)=2025 GROUP BY month(CreatedDate)
--? average number of activities per account
SELECT count(*)/count(DISTINCT AccountId) FROM activities
SELECT count(*)/120 FROM activities
--? change in completed activities from April to May 2025
/*among*/ SELECT count(*) FROM activities WHERE CompletedDate BETWEEN '2025-04-01' AND '2025-05-31' GROUP BY month(CompletedDate)
/*among*/ SELECT count(*) FILTER(month(CompletedDate)=5)-count(*) FILTER(month(CompletedDate)=4) FROM activities WHERE year(CompletedDate)=2025
/*among*/ SELECT count(*) FILTER(month(CompletedDate)=5)/count(*) FILTER(month(CompletedDate)=4)-1 FROM activities WHERE year(CompletedDate)=2025
/*among*/ SELECT count(*) FROM activities WHERE Status='Completed' AND CreatedDate::DATE BETWEEN '2025-04-01' AND '2025-05-31' GROUP BY month(CreatedDate)
--? which accounts have no activity at all
SELECT AccountName FROM accounts WHERE AccountId NOT IN(SELECT AccountId FROM activities)
--? how many were completed after the due date
SELECT count(*) FROM activities WHERE CompletedDate>DueDate
--? avg days from created to completed by priority
SELECT avg(CompletedDate-CreatedDate::DATE) FROM activities GROUP BY Priority
--? how many accounts had at least 3 demos
SELECT count(*) FROM (SELECT 1 FROM activities WHERE ActivityType='Demo' GROUP BY AccountId HAVING count(*)>=3)
SELECT count(*) FROM (SELECT 1 FROM activities WHERE ActivityType='Demo' AND Status='Completed' GROUP BY AccountId HAVING count(*)>=3)
--? how many activities does Hannah have >> only deferred ones
SELECT count(*) FROM activities WHERE OwnerId='U01' AND Status='Deferred'
--? accounts by state >> just former customers
SELECT count(*) FROM accounts WHERE AccountType='Former Customer' GROUP BY BillingState
--? average call duration >> by role
SELECT avg(DurationMinutes) FROM activities JOIN users ON OwnerId=UserId WHERE ActivityType='Call' GROUP BY Role
--? email open rate
--? pipeline value by rep
--? when was Victor hired
