-- today: 2025-10-02
-- weight: 3
CREATE TABLE systemusers AS FROM (VALUES (1,'Hannah Vogt','DACH',900000),(2,'Luca Ferri','Southern Europe',700000),(3,'Sven Aker','Nordics',650000),(4,'Marta Ruiz','Southern Europe',600000),(5,'Jonas Keller','DACH',550000),(6,'Elin Berg','Nordics',450000)) t(systemuserid,fullname,territory,new_annualquota);
CREATE TABLE accounts AS SELECT 'ACC-'||(100+i) accountid, ['Alder','Borea','Cygnus','Delphi','Everon','Faraday','Galen','Helix','Ionic','Juno','Krypton','Lumen'][i%12+1]||' '||['Labs','Research','Analytics','Sciences','Institute'][i//12+1] "name", pick(i,'i',['Pharma','University','Food Testing','Hospital']) industry, num(i,'e',20,4000) numberofemployees, pick(i,'t',['B - Growth','C - Standard','A - Key']) accountrating FROM range(60) t(i);
CREATE TABLE _o AS SELECT i, 'ACC-'||num(i,'a',100,159) accountid, pick(i,'u',[1,2,3,4,5,6]) u, pick(i,'p',['Centrifuges','Microscopes','Freezers','Spectrometers']) pl, DATE '2023-10-01'+num(i,'d',0,729)::INT cr, cr+num(i,'x',30,170)::INT ec, ec+num(i,'y',-20,35)::INT x, CASE WHEN x>'2025-09-30' OR rnd(i,'z')<.04 THEN 'Open' WHEN rnd(i,'w')<.42 THEN 'Won' ELSE 'Lost' END st, if(st='Open',NULL,x) ac, num(i,'v',40,700)*100 ev, if(st='Won',round(ev*(.82+.18*rnd(i,'r'))),NULL) av, num(i,'s',1,4) s, if(st='Open',['1-Qualify','2-Develop','3-Propose','4-Negotiate'][s],'5-Closed') stg, if(st='Open',s*20,if(st='Won',100,0)) pr, if(st='Lost',pick(i,'l',['Price','No budget','Lead time','Missing feature']),NULL) why, if(st='Lost' AND why<>'No budget',pick(i,'c',['Thermex','Sartori','Bioline']),NULL) comp, pick(i,'o',['Tender','Web','Referral','Trade Show']) src FROM range(1,901) t(i);
CREATE TABLE opportunities AS SELECT 'OPP-'||(7000+i) opportunityid, accountid parentaccountid, u ownerid, pl new_productline, src leadsource, cr createdon, ec estimatedclosedate, ac actualclosedate, ev estimatedvalue, av actualvalue, pr closeprobability, stg stepname, st statecode, why new_lossreason, comp new_competitor FROM _o;
CREATE VIEW _t AS FROM _o JOIN accounts USING(accountid) JOIN systemusers ON u=systemuserid;
--? How many open opportunities do we have?
SELECT count(*) FROM _t WHERE st='Open'
--? won value this year by territory
SELECT sum(av) FROM _t WHERE year(ac)=2025 GROUP BY territory
--? opportunities created last month
SELECT count(*) FROM _t WHERE cr>='2025-09-01'
--? Average won deal size for microscopes
SELECT avg(av) FROM _t WHERE pl='Microscopes'
--? how many pharma accounts
SELECT count(*) FROM accounts WHERE industry='Pharma'
--? What's Sven's quota?
SELECT new_annualquota FROM systemusers WHERE systemuserid=3
--? deals lost on price in 2024
SELECT count(*) FROM _t WHERE why='Price' AND year(ac)=2024
--? how big is the pipeline
SELECT sum(ev) FROM _t WHERE st='Open'
--? What's our sales cycle?
SELECT avg(ac-cr) FROM _t WHERE st='Won'
SELECT avg(ac-cr) FROM _t
--? who beats us most often
/*first*/ SELECT comp FROM _t WHERE comp IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? weighted forecast
SELECT sum(ev*pr/100) FROM _t WHERE st='Open'
--? What did Hannah book in Q2?
SELECT sum(av) FROM _t WHERE u=1 AND year(ac)=2025 AND quarter(ac)=2
--? Win rate by rep
SELECT avg((st='Won')::INT) FROM _t WHERE st<>'Open' GROUP BY u
SELECT avg((st='Won')::INT) FROM _t GROUP BY u
--? what share of won revenue is from universities
/*among*/ SELECT sum(av) FILTER(industry='University')/sum(av) FROM _t
--? what % of tenders do we lose
/*among*/ SELECT avg((st='Lost')::INT) FROM _t WHERE src='Tender' AND st<>'Open'
/*among*/ SELECT avg((st='Lost')::INT) FROM _t WHERE src='Tender'
--? won revenue by quarter in 2024
SELECT sum(av) FROM _t WHERE year(ac)=2024 GROUP BY quarter(ac)
--? Has Luca won more deals than Marta?
/*among*/ SELECT count(*) FROM _t WHERE st='Won' AND u IN (2,4) GROUP BY u
--? new opportunities Q3 vs Q2
/*among*/ SELECT count(*) FROM _t WHERE cr>='2025-04-01' GROUP BY quarter(cr)
--? Top 5 customers by won value
SELECT name FROM _t GROUP BY 1 ORDER BY sum(av) DESC NULLS LAST LIMIT 5
--? which product line has the most open deals
/*first*/ SELECT pl FROM _t WHERE st='Open' GROUP BY 1 ORDER BY count(*) DESC
--? How many open opportunities do we have? >> split by stage
SELECT count(*) FROM _t WHERE st='Open' GROUP BY stg
--? opportunities created last month >> what are they worth?
SELECT sum(ev) FROM _t WHERE cr>='2025-09-01'
--? Top 5 customers by won value >> this year only
SELECT name FROM _t WHERE year(ac)=2025 GROUP BY 1 ORDER BY sum(av) DESC NULLS LAST LIMIT 5
--? How many calls did Jonas make in September?
--? gross margin on freezers
