-- today: 2024-09-04
-- weight: 3
CREATE TABLE technicians AS SELECT i+1 AS TechnicianId, ['Cody Barnes','Miguel Soto','Trent Hill','Alicia Webb','Jamal Reed','Nate Fisher','Owen Pratt','Rosa Lima'][i+1] AS TechnicianName, ['Senior','Journeyman','Apprentice'][1+i%3] AS SkillLevel, [42,33,22][1+i%3]+i AS HourlyPay, DATE '2016-03-01'+num(i,'h',0,2300)::INT AS HiredOn FROM range(8) t(i);
CREATE TABLE customers AS SELECT 5000+i AS CustomerId, ['Ann','Bill','Cara','Don','Eva','Fred','Gail','Hal','Iris','Jack','Kay','Lou','Meg','Ned','Opal'][1+i%15]||' '||['Abbott','Blake','Cruz','Dean','Estes','Frye','Gomez','Hahn','Ives','Judd','Knox','Lund','Mayer','Nash','Orr','Pike','Quinn','Roth','Sims','Todd'][1+i//15] AS CustomerName, CASE WHEN rnd(i,'t')<.2 THEN 'Commercial' ELSE 'Residential' END AS CustomerType, pick(i,'c',['Phoenix','Mesa','Tempe','Chandler','Gilbert']) AS City, rnd(i,'m')<.38 AS HasActiveMembership FROM range(300) t(i);
CREATE TABLE jobs AS SELECT 70000+i AS JobNumber, num(i,'cu',5000,5299) AS CustomerId, pick(i,'te',[2,1,5,4,3,8,6,7]) AS TechnicianId, pick(i,'j',['AC Repair','Tune-Up','Drain Clearing','Furnace Repair','Water Heater Install','System Replacement']) AS JobType, CASE WHEN JobType IN ('Drain Clearing','Water Heater Install') THEN 'Plumbing' ELSE 'HVAC' END AS BusinessUnit, pick(i,'ca',['Google Ads','Repeat Customer','Referral','Yelp','Direct Mail']) AS Campaign, DATE '2023-01-03'+num(i,'d',0,606)::INT AS ScheduledDate, ScheduledDate-num(i,'b',0,6)::INT AS BookedDate, CASE WHEN rnd(i,'s')<.07 THEN 'Canceled' ELSE 'Completed' END AS JobStatus, CASE WHEN JobStatus='Completed' THEN num(i,'dr',8,55) END AS DriveMinutes, CASE WHEN JobStatus='Completed' THEN round((.6+rnd(i,'w'))*CASE JobType WHEN 'System Replacement' THEN 7 WHEN 'Tune-Up' THEN 1 ELSE 2 END,2) END AS HoursOnSite, CASE WHEN JobStatus='Completed' THEN round((.6+rnd(i,'v'))*CASE JobType WHEN 'System Replacement' THEN 8500 WHEN 'Water Heater Install' THEN 1700 WHEN 'Tune-Up' THEN 110 ELSE 420 END,2) END AS InvoiceTotal, round(InvoiceTotal*(.12+.25*rnd(i,'mc')),2) AS MaterialCost, CASE WHEN rnd(i,'ba')<(CASE WHEN ScheduledDate>'2024-07-15' THEN .35 ELSE .02 END) THEN InvoiceTotal ELSE InvoiceTotal*0 END AS Balance, (JobStatus='Completed' AND rnd(i,'re')<.07)::INT AS IsRecall, CASE WHEN JobStatus='Completed' AND rnd(i,'sv')<.4 THEN pick(i,'ss',[5,5,4,3,2]) END AS SurveyScore FROM range(2400) t(i);
--? Revenue last month
SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND month(ScheduledDate)=8
--? how many jobs did we complete this year
SELECT count(*) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND JobStatus='Completed'
--? revenue by tech this year
SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 GROUP BY TechnicianName
--? How many tune-ups did we do in Mesa?
SELECT count(*) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE JobType='Tune-Up' AND City='Mesa' AND JobStatus='Completed'
SELECT count(*) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE JobType='Tune-Up' AND City='Mesa'
--? how many members do we have
SELECT count(*) FROM customers WHERE HasActiveMembership
--? parts cost on plumbing jobs in July
SELECT sum(MaterialCost) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND month(ScheduledDate)=7 AND BusinessUnit='Plumbing'
--? Average hours on site by job type
SELECT avg(HoursOnSite) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) GROUP BY JobType
--? Miguel's average review score
SELECT avg(SurveyScore) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE TechnicianName='Miguel Soto'
--? What's our average ticket?
SELECT avg(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId)
--? how much are we still owed
SELECT sum(Balance) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId)
--? Who gets the most callbacks?
/*first*/ SELECT TechnicianName FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) GROUP BY TechnicianName ORDER BY sum(IsRecall) DESC
/*first*/ SELECT TechnicianName FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) GROUP BY TechnicianName ORDER BY avg(IsRecall) DESC
--? average windshield time per call
SELECT avg(DriveMinutes) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId)
--? cancellation rate this year
/*among*/ SELECT avg((JobStatus='Canceled')::INT) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024
--? What share of revenue is commercial?
/*among*/ SELECT sum(InvoiceTotal) FILTER (CustomerType='Commercial')/sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId)
--? materials as a percent of revenue
/*among*/ SELECT sum(MaterialCost)/sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId)
--? monthly sales in 2024
SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 GROUP BY month(ScheduledDate)
--? How did August revenue compare with last August?
/*among*/ SELECT (SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND month(ScheduledDate)=8), (SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2023 AND month(ScheduledDate)=8)
/*among*/ SELECT (SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND month(ScheduledDate)=8)-(SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2023 AND month(ScheduledDate)=8)
/*among*/ SELECT (SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND month(ScheduledDate)=8)/(SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2023 AND month(ScheduledDate)=8)-1
--? Do members spend more per job than non-members?
/*among*/ SELECT (SELECT avg(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE HasActiveMembership), (SELECT avg(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE NOT HasActiveMembership)
/*among*/ SELECT (SELECT avg(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE HasActiveMembership)-(SELECT avg(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE NOT HasActiveMembership)
--? Which lead source brings in the most revenue?
/*first*/ SELECT Campaign FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) GROUP BY Campaign ORDER BY sum(InvoiceTotal) DESC
--? top 5 customers by revenue
SELECT CustomerName FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) GROUP BY CustomerName ORDER BY sum(InvoiceTotal) DESC LIMIT 5
--? Revenue last month >> by city
SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND month(ScheduledDate)=8 GROUP BY City
--? how many jobs did we complete this year >> just Cody
SELECT count(*) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2024 AND JobStatus='Completed' AND TechnicianName='Cody Barnes'
--? revenue by tech this year >> last year?
SELECT sum(InvoiceTotal) FROM jobs JOIN technicians USING(TechnicianId) JOIN customers USING(CustomerId) WHERE year(ScheduledDate)=2023 GROUP BY TechnicianName
--? How much did we spend on Google Ads?
--? which AC brand fails most
