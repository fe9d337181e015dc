-- today: 2025-03-04
-- weight: 3
CREATE TABLE Clients AS SELECT 'C'||(1000+i) "Client No", ['Ada','Bruno','Celia','Dev','Elsa','Felix','Greta','Hugo','Ines','Jack','Kira','Leo','Mona','Nils','Olga'][i%15+1]||' '||['Adler','Boyd','Chan','Dumas','Evans','Frost','Gill','Haas','Ito','Joyce','Khan','Lang','Meyer','Noble','Ortiz','Price'][i//15+1] "Client Name", pick(i,'t',['Standard','Preferred','VIP']) Tier, pick(i,'c',['Sydney','Melbourne','Brisbane','Perth']) "Home City", if(rnd(i,'e')<.7,'Yes','No') "Email Consent", DATE '2018-01-01'+num(i,'d',0,1800)::INT "Client Since" FROM range(240) t(i);
CREATE TABLE _s AS SELECT i, 'C'||(1000+floor(rnd(i,'c')**1.3*240)::INT) c, DATE '2023-01-03'+num(i,'d',0,787)::INT d, pick(i,'b',['Queen Street','The Arcade','Harbourside']) b, pick(i,'a',['Simone','Raj','Harriet','Oscar','Lily']) who, pick(i,'k',[1,2,3,4,5]) k, ['Earrings','Necklaces','Watches','Engagement Rings','Bracelets'][k] cat, if(k=3,'Steel',pick(i,'m',['Yellow Gold','White Gold','Platinum','Rose Gold'])) mt, round([700,1200,3800,6500,950][k]*(.5+rnd(i,'p')),-1) tk, if(rnd(i,'x')<.35,round(tk*num(i,'y',5,15)/100),0) ds, tk-ds v, round(tk*(.42+.15*rnd(i,'o'))) cs, pick(i,'t',['Card','Finance','Lay-by','Cash']) pay, rnd(i,'w')<.28 cp FROM range(1,1401) t(i);
CREATE TABLE Sales AS SELECT 55000+i "Docket No", d "Sale Date", c "Client No", b Boutique, who Associate, cat Department, mt Metal, tk "Ticket Price", ds "Discount Given", v "Sale Amount", cs "Cost of Sale", pay Tender, if(cp,'Y','N') "Care Plan" FROM _s;
CREATE TABLE Repairs AS SELECT 'R'||(200+i) "Job No", 'C'||num(i,'rc',1000,1239) "Client No", pick(i,'rj',['Resize','Battery','Polish','Stone reset']) "Job Type", DATE '2024-01-05'+num(i,'rd',0,420)::INT "Date In", if("Date In">'2025-02-06',NULL,"Date In"+num(i,'ro',1,21)::INT) "Date Collected", num(i,'rp',3,26)*10 "Repair Charge" FROM range(260) t(i);
CREATE VIEW _t AS FROM _s JOIN Clients ON c="Client No";
--? Sales last month
SELECT sum(v) FROM _t WHERE d>='2025-02-01'
--? how many watches did we sell in 2024
SELECT count(*) FROM _t WHERE k=3 AND year(d)=2024
--? sales by boutique this year
SELECT sum(v) FROM _t WHERE year(d)=2025 GROUP BY b
--? Average sale on a platinum engagement ring
SELECT avg(v) FROM _t WHERE k=4 AND mt='Platinum'
--? how many VIP clients in Melbourne
SELECT count(*) FROM Clients WHERE Tier='VIP' AND "Home City"='Melbourne'
--? repair income by job type
SELECT sum("Repair Charge") FROM Repairs GROUP BY "Job Type"
--? How much has Celia Adler spent?
SELECT sum(v) FROM _t WHERE c='C1002'
SELECT sum(v)+(SELECT coalesce(sum("Repair Charge"),0) FROM Repairs WHERE "Client No"='C1002') FROM _t WHERE c='C1002'
--? how many pieces are still in the workshop
SELECT count(*) FROM Repairs WHERE "Date Collected" IS NULL
--? Who knocks the most off the price?
/*first*/ SELECT who FROM _t GROUP BY 1 ORDER BY sum(ds) DESC
/*first*/ SELECT who FROM _t GROUP BY 1 ORDER BY sum(ds)/sum(tk) DESC
--? what profit did we make last year
SELECT sum(v-cs) FROM _t WHERE year(d)=2024
--? Turnaround on resizing
SELECT avg("Date Collected"-"Date In") FROM Repairs WHERE "Job Type"='Resize'
--? how big is our mailing list
SELECT count(*) FROM Clients WHERE "Email Consent"='Yes'
--? Care plan attach rate by associate
SELECT avg(cp::INT) FROM _t GROUP BY who
--? what share of revenue comes from VIPs
/*among*/ SELECT sum(v) FILTER(Tier='VIP')/sum(v) FROM _t
--? margin % by department
SELECT sum(v-cs)/sum(v) FROM _t GROUP BY k
--? December 2024 vs December 2023 sales
/*among*/ SELECT sum(v) FROM _t WHERE month(d)=12 GROUP BY year(d)
--? quarterly necklace sales in 2024
SELECT sum(v) FROM _t WHERE k=2 AND year(d)=2024 GROUP BY quarter(d)
--? Is the average sale bigger on finance than on card?
/*among*/ SELECT avg(v) FROM _t WHERE pay IN ('Finance','Card') GROUP BY pay
--? Top 10 clients by spend
SELECT "Client Name" FROM _t GROUP BY 1 ORDER BY sum(v) DESC LIMIT 10
--? which associate sold the most in January
/*first*/ SELECT who FROM _t WHERE year(d)=2025 AND month(d)=1 GROUP BY 1 ORDER BY sum(v) DESC
--? Sales last month >> without watches
SELECT sum(v) FROM _t WHERE d>='2025-02-01' AND k<>3
--? how many watches did we sell in 2024 >> and in 2023?
SELECT count(*) FROM _t WHERE k=3 AND year(d)=2023
--? Top 10 clients by spend >> just Perth clients
SELECT "Client Name" FROM _t WHERE "Home City"='Perth' GROUP BY 1 ORDER BY sum(v) DESC LIMIT 10
--? What's our stock worth?
--? best selling watch brand
