-- today: 2025-10-02
-- weight: 3
CREATE TABLE branches AS SELECT i branch_id,['Central','Eastfield','Millbrook','Riverside'][i] branch_name FROM range(1,5) t(i);
CREATE TABLE patrons AS SELECT i patron_id,pick(i,'t',['Adult','Child','Senior','Student']) patron_type,DATE '2018-01-01'+num(i,'j',0,2100)::INT registered_on FROM range(1,351) t(i);
CREATE TABLE items AS SELECT i item_id,'B'||(70000+i) barcode,pick(i,'g',['Crime','Romance','History','Science','Fantasy']) genre,pick(i,'f',['Paperback','Hardback','Audiobook','DVD']) format,num(i,'c',6,35) replacement_cost FROM range(1,601) t(i);
CREATE TABLE loans AS SELECT i loan_id,num(i,'p',1,350) patron_id,num(i,'i',1,600) item_id,pick(i,'b',[1,2,3,4]) branch_id,DATE '2024-01-01'+num(i,'d',0,638)::INT issued_on,issued_on+21 due_on,CASE WHEN rnd(i,'r')<.95 AND issued_on+num(i,'k',3,28)::INT<'2025-10-01' THEN issued_on+num(i,'k',3,28)::INT END returned_on,CASE WHEN returned_on>due_on THEN (returned_on-due_on)*.25 ELSE 0 END fine_amt,(rnd(i,'s')<.55)::INT self_service FROM range(1,1401) t(i);
CREATE VIEW _v AS FROM loans JOIN items USING(item_id) JOIN patrons USING(patron_id) JOIN branches USING(branch_id);
--? How many loans last month?
SELECT count(*) FROM _v WHERE issued_on>='2025-09-01'
--? loans by branch this year
SELECT count(*) FROM _v WHERE year(issued_on)=2025 GROUP BY branch_id
--? Total fines at Central
SELECT sum(fine_amt) FROM _v WHERE branch_id=1
--? how many audiobooks do we own
SELECT count(*) FROM items WHERE format='Audiobook'
--? patrons by type
SELECT count(*) FROM patrons GROUP BY patron_type
--? Average replacement cost of a hardback
SELECT avg(replacement_cost) FROM items WHERE format='Hardback'
--? crime loans by seniors
SELECT count(*) FROM _v WHERE genre='Crime' AND patron_type='Senior'
--? How many are still out?
SELECT count(*) FROM _v WHERE returned_on IS NULL
--? how many loans are overdue right now
SELECT count(*) FROM _v WHERE returned_on IS NULL AND due_on<'2025-10-02'
--? How long do people keep things?
SELECT avg(returned_on-issued_on) FROM _v
--? what's our collection worth
SELECT sum(replacement_cost) FROM items
--? How many kids have a card?
SELECT count(*) FROM patrons WHERE patron_type='Child'
--? self service rate by branch
SELECT avg(self_service) FROM _v GROUP BY branch_id
--? What share of loans are DVDs?
/*among*/ SELECT avg((format='DVD')::INT) FROM _v
--? percent of loans with a fine
/*among*/ SELECT avg((fine_amt>0)::INT) FROM _v
--? monthly loans in 2025
SELECT count(*) FROM _v WHERE year(issued_on)=2025 GROUP BY month(issued_on)
--? Eastfield vs Millbrook fines
/*among*/ SELECT sum(fine_amt) FROM _v WHERE branch_id IN(2,3) GROUP BY branch_id
--? Do students borrow more than seniors?
/*among*/ SELECT count(*) FROM _v WHERE patron_type IN('Student','Senior') GROUP BY patron_type
--? most borrowed genre
/*first*/ SELECT genre FROM _v GROUP BY 1 ORDER BY count(*) DESC
--? Which branch has the fewest loans?
/*first*/ SELECT branch_name FROM _v GROUP BY 1 ORDER BY count(*)
--? How many loans last month? >> at Riverside
SELECT count(*) FROM _v WHERE issued_on>='2025-09-01' AND branch_id=4
--? Total fines at Central >> by patron type
SELECT sum(fine_amt) FROM _v WHERE branch_id=1 GROUP BY patron_type
--? how many audiobooks do we own >> and DVDs?
SELECT count(*) FROM items WHERE format='DVD'
--? Who is our most borrowed author?
--? footfall by branch
