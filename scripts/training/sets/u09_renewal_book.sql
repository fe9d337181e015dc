-- today: 2025-08-05
CREATE TABLE Users AS FROM (VALUES ('U1','Dana Whitfield','AMER'),('U2','Raj Kapoor','AMER'),('U3','Elise Moreau','EMEA'),('U4','Stefan Berg','EMEA'),('U5','Mei Tanaka','APAC')) t(UserId,FullName,Territory__c);
CREATE TABLE Accounts AS SELECT 'A'||(100+i) AccountId, ['Alder','Beacon','Crest','Dover','Everly','Foxton','Garnet','Harlow','Ionic','Jarvis','Keel','Linden','Meridian','Norwood','Orion'][1+i%15]||' '||['Group','Holdings','Partners','Inc','Systems','Global','Corp','Alliance','Works','Ventures','Associates','Brothers'][1+i//15] AccountName, pick(i,'i',['Healthcare','Manufacturing','Finance','Education','Retail']) Industry, pick(i,'t',['SMB','Mid-Market','Strategic']) Segment__c, pick(i,'h',['Green','Green','Amber','Red']) Health__c, 'U'||num(i,'u',1,5) OwnerId FROM range(180) t(i);
CREATE TABLE Renewals AS SELECT 'R-'||(2000+i) RenewalId,'A'||(100+num(i,'a',0,179)) AccountId,pick(i,'p',['Core Platform','Analytics','Premium Support','API Add-on']) Product__c,DATE '2024-01-01'+num(i,'d',0,729)::INT Renewal_Date__c,pick(i,'t',[12,12,24,36]) Term_Months__c,CASE WHEN Renewal_Date__c>'2025-07-31' THEN pick(i,'s',['1 - Not Started','2 - Quoted','3 - Negotiating']) WHEN rnd(i,'l')<.16 THEN 'Closed Lost' ELSE 'Closed Renewed' END StageName,num(i,'v',400,9000)*10 Expiring_ARR__c,CASE StageName WHEN 'Closed Lost' THEN 0 WHEN 'Closed Renewed' THEN round(Expiring_ARR__c*(.92+rnd(i,'u')*.25)) END Renewed_ARR__c,rnd(i,'ar')<.4 Auto_Renew__c,if(StageName='Closed Lost',pick(i,'r',['Budget cut','Low adoption','Competitor','Acquired']),NULL) Loss_Reason__c,if(StageName LIKE 'Closed%',NULL,pick(i,'n',['Send quote','Book exec review','Chase procurement'])) NextStep FROM range(760) t(i);
CREATE VIEW _t AS SELECT *,Renewal_Date__c d,Expiring_ARR__c e,Renewed_ARR__c r,StageName='Closed Lost' lost,StageName='Closed Renewed' won,r IS NULL op FROM Renewals JOIN Accounts USING(AccountId) JOIN Users ON OwnerId=UserId;
--? renewed ARR this year
SELECT sum(r) FROM _t WHERE year(d)=2025
--? How many renewals are due next month?
SELECT count(*) FROM _t WHERE d BETWEEN '2025-09-01' AND '2025-09-30'
--? accounts by health
SELECT count(*) FROM Accounts GROUP BY Health__c
--? Expiring ARR by product for Q4 2025
SELECT sum(e) FROM _t WHERE d>='2025-10-01' GROUP BY Product__c
--? how many renewals did we lose in 2024
SELECT count(*) FROM _t WHERE lost AND year(d)=2024
--? Who owns Beacon Group?
SELECT DISTINCT FullName FROM Accounts JOIN Users ON OwnerId=UserId WHERE AccountName='Beacon Group'
--? average term for healthcare
SELECT avg(Term_Months__c) FROM _t WHERE Industry='Healthcare'
--? How much money walked out the door this year?
SELECT sum(e) FROM _t WHERE lost AND year(d)=2025
--? how many clients are at risk
SELECT count(*) FROM Accounts WHERE Health__c IN ('Red')
SELECT count(*) FROM Accounts WHERE Health__c IN ('Red','Amber')
--? Which rep looks after the most clients?
/*first*/ SELECT FullName FROM Accounts JOIN Users ON OwnerId=UserId GROUP BY 1 ORDER BY count(*) DESC
--? how many multi-year contracts
SELECT count(*) FROM _t WHERE Term_Months__c>12 
SELECT count(*) FROM _t WHERE Term_Months__c>12 AND NOT lost
SELECT count(*) FROM _t WHERE Term_Months__c>12 AND won
--? what's the top cause of churn
/*first*/ SELECT Loss_Reason__c FROM _t WHERE lost GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Loss_Reason__c FROM _t WHERE lost GROUP BY 1 ORDER BY sum(e) DESC
--? What's our renewal rate?
/*among*/ SELECT avg(won::INT) FROM _t WHERE NOT op
/*among*/ SELECT sum(r)/sum(e) FROM _t WHERE NOT op
/*among*/ SELECT sum(e*won::INT)/sum(e) FROM _t WHERE NOT op
--? share of renewals on auto renew
/*among*/ SELECT avg(Auto_Renew__c::INT) FROM _t
--? renewed ARR over expiring ARR for 2024
/*among*/ SELECT sum(r)/sum(e) FROM _t WHERE year(d)=2024
--? renewed ARR by quarter in 2024
SELECT sum(r) FROM _t WHERE year(d)=2024 GROUP BY quarter(d)
--? EMEA vs AMER renewed ARR
/*among*/ SELECT sum(r) FROM _t WHERE Territory__c<>'APAC' GROUP BY Territory__c
--? Did we lose more renewals in July than June this year?
/*among*/ SELECT count(*) FROM _t WHERE lost AND d BETWEEN '2025-06-01' AND '2025-07-31' GROUP BY month(d)
--? top 5 accounts by renewed ARR
SELECT AccountName FROM _t GROUP BY 1 ORDER BY sum(r) DESC LIMIT 5
--? Which industry has most ARR in open renewals?
/*first*/ SELECT Industry FROM _t WHERE op GROUP BY 1 ORDER BY sum(e) DESC
--? How many renewals are due next month? >> what are they worth?
SELECT sum(e) FROM _t WHERE d BETWEEN '2025-09-01' AND '2025-09-30'
--? renewed ARR this year >> just Elise
SELECT sum(r) FROM _t WHERE year(d)=2025 AND UserId='U3'
--? how many renewals did we lose in 2024 >> by segment
SELECT count(*) FROM _t WHERE lost AND year(d)=2024 GROUP BY Segment__c
--? NPS for strategic accounts
--? How much commission has Raj earned?
