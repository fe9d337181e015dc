-- today: 2024-11-04
-- weight: 3
-- offers: false
CREATE TABLE jobs AS SELECT 'J-'||i JobNo, DATE '2023-03-01'+num(i,'d',0,605)::INT JobDate, pick(i,'c',['Private','Oak Lettings','Mill School','Crown Hotel','Birch Housing']) Account, pick(i,'t',['Boiler Service','Leak','Blocked Drain','Bathroom Fit','Gas Cert']) JobType, pick(i,'e',['Gary','Imran','Steve','Kerry']) Engineer, pick(i,'a',['Otley','Ilkley','Yeadon','Bingley']) Town, (rnd(i,'o')<.15)::INT OOH, num(i,'h',2,16)/2 LabourHrs, LabourHrs*(50+25*OOH) LabourChg, num(i,'p',0,260) PartsChg, LabourChg+PartsChg NetTotal, round(NetTotal*.2,2) VAT, NetTotal+VAT GrossTotal, if(rnd(i,'u')<.9,JobDate+4,NULL) PaidOn, (rnd(i,'r')<.08)::INT Recall FROM range(1200) t(i);
--? jobs last month
SELECT count(*) FROM jobs WHERE JobDate>='2024-10-01'
--? Sales before VAT this year
SELECT sum(NetTotal) FROM jobs WHERE year(JobDate)=2024
--? hours by engineer
SELECT sum(LabourHrs) FROM jobs GROUP BY Engineer
--? How many leaks did Imran do?
SELECT count(*) FROM jobs WHERE JobType='Leak' AND Engineer='Imran'
--? VAT for September
SELECT sum(VAT) FROM jobs WHERE strftime(JobDate,'%Y%m')='202409'
--? Average parts charge on a boiler service
SELECT avg(PartsChg) FROM jobs WHERE JobType='Boiler Service'
--? How much have we billed the hotel?
SELECT sum(NetTotal) FROM jobs WHERE Account='Crown Hotel'
SELECT sum(GrossTotal) FROM jobs WHERE Account='Crown Hotel'
--? number of jobs per town
SELECT count(*) FROM jobs GROUP BY Town
--? how much money is outstanding?
SELECT sum(GrossTotal) FROM jobs WHERE PaidOn IS NULL
SELECT sum(NetTotal) FROM jobs WHERE PaidOn IS NULL
--? Which plumber gets called back most?
/*first*/ SELECT Engineer FROM jobs GROUP BY 1 ORDER BY sum(Recall) DESC
/*first*/ SELECT Engineer FROM jobs GROUP BY 1 ORDER BY avg(Recall) DESC
--? how many out of hours callouts have we had
SELECT sum(OOH) FROM jobs
--? How long does unblocking a drain take us?
SELECT avg(LabourHrs) FROM jobs WHERE JobType='Blocked Drain'
--? recall rate by job type
SELECT avg(Recall) FROM jobs GROUP BY JobType
--? What percent of jobs are private?
/*among*/ SELECT avg((Account='Private')::INT) FROM jobs
--? labour as a share of net sales
/*among*/ SELECT sum(LabourChg)/sum(NetTotal) FROM jobs
--? Jobs per month in 2024
SELECT count(*) FROM jobs WHERE year(JobDate)=2024 GROUP BY month(JobDate)
--? Gary vs Steve net sales
/*among*/ SELECT sum(NetTotal) FROM jobs WHERE Engineer IN('Gary','Steve') GROUP BY Engineer
--? Did we do more jobs in October than September?
/*among*/ SELECT count(*) FROM jobs WHERE JobDate>='2024-09-01' GROUP BY month(JobDate)
--? Which town brings in the most?
/*first*/ SELECT Town FROM jobs GROUP BY 1 ORDER BY sum(NetTotal) DESC
--? 3 most common kinds of job
SELECT JobType FROM jobs GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? jobs last month >> just Kerry
SELECT count(*) FROM jobs WHERE JobDate>='2024-10-01' AND Engineer='Kerry'
--? Sales before VAT this year >> and including VAT?
SELECT sum(GrossTotal) FROM jobs WHERE year(JobDate)=2024
--? hours by engineer >> in total
SELECT sum(LabourHrs) FROM jobs
--? How many miles did Gary drive?
--? average customer rating
