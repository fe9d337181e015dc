-- today: 2024-10-08
-- offers: false
CREATE TABLE _d AS SELECT i, DATE '2023-01-03' + num(i,'c',0,635)::INT AS c, num(i,'l',12,150)::INT AS len, rnd(i,'w')<0.38 AS won, num(i,'a',4,180)*500+num(i,'b',0,49)*10 AS amt FROM range(1,951) t(i);
CREATE TABLE _e AS SELECT *, CASE WHEN c+len>DATE '2024-10-04' OR rnd(i,'z')<0.04 THEN pick(i,'s',['Discovery','Demo','Proposal','Negotiation']) WHEN won THEN 'Closed Won' ELSE 'Closed Lost' END AS st FROM _d;
CREATE TABLE opportunities AS SELECT 'OPP-'||(4000+i) AS "Opportunity ID", pick(i,'n',['Alder','Brightwell','Corvin','Dunmore','Eastgate','Fenwick','Halden','Ironbridge','Juniper','Kestrel'])||' '||pick(i,'m',['Group','Partners','Holdings','Systems']) AS "Account Name", pick(i,'o',['Priya Nair','Tom Becker','Lucia Romero','Sam Okafor','Hannah Cole','Wei Zhang']) AS "Opportunity Owner", pick(i,'r',['North America','EMEA','APAC','LATAM']) AS "Territory", pick(i,'t',['New Business','Renewal','Upsell']) AS "Type", pick(i,'ls',['Inbound','Outbound','Partner','Event']) AS "Lead Source", st AS "Stage", amt AS "Amount", CASE st WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Discovery' THEN 10 WHEN 'Demo' THEN 25 WHEN 'Proposal' THEN 50 ELSE 75 END AS "Probability (%)", c AS "Created Date", c+len AS "Close Date", CASE WHEN st='Closed Lost' THEN pick(i,'lr',['Price','No Decision','Competitor','Missing Feature']) END AS "Loss Reason" FROM _e;
--? how many deals did we win this year
SELECT count(*) FROM opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024
--? total amount by stage
SELECT sum(Amount) FROM opportunities GROUP BY Stage
--? average deal size in EMEA
SELECT avg(Amount) FROM opportunities WHERE Territory='EMEA'
SELECT avg(Amount) FROM opportunities WHERE Territory='EMEA' AND Stage='Closed Won'
--? who owns OPP-4312?
SELECT "Opportunity Owner" FROM opportunities WHERE "Opportunity ID"='OPP-4312'
--? opps created last month
SELECT count(*) FROM opportunities WHERE strftime("Created Date",'%Y-%m')='2024-09'
SELECT "Opportunity ID" FROM opportunities WHERE strftime("Created Date",'%Y-%m')='2024-09'
--? closed won value for Q2 2024 by territory
SELECT sum(Amount) FROM opportunities WHERE Stage='Closed Won' AND "Close Date" BETWEEN '2024-04-01' AND '2024-06-30' GROUP BY Territory
--? How many deals over 50k are in negotiation?
SELECT count(*) FROM opportunities WHERE Stage='Negotiation' AND Amount>50000
--? number of renewals per owner
SELECT count(*) FROM opportunities WHERE Type='Renewal' GROUP BY "Opportunity Owner"
--? how big is the open pipeline
SELECT sum(Amount) FROM opportunities WHERE Stage NOT LIKE 'Closed%'
--? weighted pipeline please
SELECT sum(Amount*"Probability (%)"/100) FROM opportunities WHERE Stage NOT LIKE 'Closed%'
--? why do we lose deals?
SELECT count(*) FROM opportunities WHERE Stage='Closed Lost' GROUP BY "Loss Reason"
/*first*/ SELECT "Loss Reason" FROM opportunities WHERE Stage='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? how long does it take us to win a deal on average
SELECT avg("Close Date"-"Created Date") FROM opportunities WHERE Stage='Closed Won'
--? what did Lucia bring in last year
SELECT sum(Amount) FROM opportunities WHERE Stage='Closed Won' AND "Opportunity Owner"='Lucia Romero' AND year("Close Date")=2023
--? how many are still open but past their close date
SELECT count(*) FROM opportunities WHERE Stage NOT LIKE 'Closed%' AND "Close Date"<'2024-10-08'
--? whats our win rate
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM opportunities WHERE Stage LIKE 'Closed%'
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM opportunities
--? win rate per rep
SELECT avg((Stage='Closed Won')::INT) FROM opportunities WHERE Stage LIKE 'Closed%' GROUP BY "Opportunity Owner"
SELECT avg((Stage='Closed Won')::INT) FROM opportunities GROUP BY "Opportunity Owner"
--? what share of won revenue came through partners
/*among*/ SELECT sum(Amount) FILTER ("Lead Source"='Partner')/sum(Amount) FROM opportunities WHERE Stage='Closed Won'
--? % of lost deals that were down to price
/*among*/ SELECT avg(("Loss Reason"='Price')::INT) FROM opportunities WHERE Stage='Closed Lost'
--? are inbound deals bigger than outbound?
/*among*/ SELECT avg(Amount) FROM opportunities WHERE "Lead Source" IN ('Inbound','Outbound') GROUP BY "Lead Source"
--? bookings Q3 this year vs Q3 last year
/*among*/ SELECT sum(Amount) FROM opportunities WHERE Stage='Closed Won' AND quarter("Close Date")=3 GROUP BY year("Close Date")
--? Tom vs Priya, number of wins
/*among*/ SELECT count(*) FROM opportunities WHERE Stage='Closed Won' AND "Opportunity Owner" IN ('Tom Becker','Priya Nair') GROUP BY "Opportunity Owner"
--? top 5 customers by won amount
SELECT "Account Name" FROM opportunities WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? who's our best salesperson this year
/*first*/ SELECT "Opportunity Owner" FROM opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024 GROUP BY 1 ORDER BY sum(Amount) DESC
--? which territory has the smallest deals on average
/*first*/ SELECT Territory FROM opportunities GROUP BY 1 ORDER BY avg(Amount)
--? monthly closed won amount in 2024
SELECT sum(Amount) FROM opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024 GROUP BY month("Close Date")
--? value of deals won in APAC >> and lost?
SELECT sum(Amount) FROM opportunities WHERE Stage='Closed Lost' AND Territory='APAC'
--? how many deals are at proposal stage >> split by owner
SELECT count(*) FROM opportunities WHERE Stage='Proposal' GROUP BY "Opportunity Owner"
--? won amount by lead source >> new business only
SELECT sum(Amount) FROM opportunities WHERE Stage='Closed Won' AND Type='New Business' GROUP BY "Lead Source"
--? which reps hit quota last quarter?
--? what's the average discount we give on won deals
