-- today: 2024-11-04
-- weight: 3
CREATE TABLE showings AS SELECT 88000+i session_id, d show_date, pick(i,'t',['19:30','17:00','20:45','14:15','11:00']) start_time, pick(i,'si',['Riverside','Old Town','Northgate']) site, 'Screen '||sc screen, ['Iron Harbour','Paper Moons','The Long Thaw','Goblin School','Night Ferry','Redline','A Quiet Summer','Otter Island','Hollow Creek','Best Man Down','Starfall','The Archivist'][f] film_title, ['Action','Drama','Drama','Family','Thriller','Action','Romance','Family','Horror','Comedy','Sci-Fi','Thriller'][f] genre, ['12A','15','12A','U','15','15','PG','U','18','15','12A','15'][f] cert, ['Apex','Lantern','Meridian'][1+f%3] distributor, pick(i,'fo',['2D','2D','2D','3D']) fmt, (rnd(i,'su')<.1)::INT is_subtitled, [240,160,110,70][sc] seats_avail, floor(seats_avail*(.04+rnd(i,'a')*(.3+(f*7%5)*.07)+if(isodow(d)>5,.2,0)))::INT admits, floor(admits*rnd(i,'co')*.06)::INT comps, floor(admits*(.3+rnd(i,'w')*.45))::INT web_tickets, round((admits-comps)*(8.5+rnd(i,'p')*2+if(fmt='3D',2.5,0)),2) gross_box_office, round(gross_box_office/1.2,2) net_box_office, round(net_box_office*(.4+f%3*.05),2) film_rental, round(admits*(2+rnd(i,'k')*3),2) concessions_rev FROM (SELECT i, DATE '2024-01-01'+(i*305//2700)::INT d, num(i,'sc',1,4) sc, 1+i*10//2700+num(i,'f',0,2) f FROM range(2700) t(i));
--? Admissions last month
SELECT sum(admits) FROM showings WHERE month(show_date)=10
--? gross box office by site
SELECT sum(gross_box_office) FROM showings GROUP BY site
--? How many showings of Night Ferry did we run?
SELECT count(*) FROM showings WHERE film_title='Night Ferry'
--? concessions at Old Town in August
SELECT sum(concessions_rev) FROM showings WHERE site='Old Town' AND month(show_date)=8
--? How many films have we shown this year?
SELECT count(DISTINCT film_title) FROM showings
--? film rental by distributor
SELECT sum(film_rental) FROM showings GROUP BY distributor
--? Average admissions for a 3D showing
SELECT avg(admits) FROM showings WHERE fmt='3D'
--? subtitled showings in September
SELECT count(*) FROM showings WHERE is_subtitled=1 AND month(show_date)=9
--? What did Redline take at the box office?
SELECT sum(gross_box_office) FROM showings WHERE film_title='Redline'
SELECT sum(net_box_office) FROM showings WHERE film_title='Redline'
--? admissions by genre at Riverside
SELECT sum(admits) FROM showings WHERE site='Riverside' GROUP BY genre
--? How many showings had fewer than 10 admissions?
SELECT count(*) FROM showings WHERE admits<10
--? what do we make on popcorn and drinks?
SELECT sum(concessions_rev) FROM showings
--? How many bums on seats in July?
SELECT sum(admits) FROM showings WHERE month(show_date)=7
--? occupancy by screen
SELECT sum(admits)/sum(seats_avail) FROM showings GROUP BY screen
SELECT avg(admits/seats_avail) FROM showings GROUP BY screen
--? What share of admissions are web tickets?
/*among*/ SELECT sum(web_tickets)/sum(admits) FROM showings
--? Concessions per admission last month
SELECT sum(concessions_rev)/sum(admits) FROM showings WHERE month(show_date)=10
--? what percent of gross box office came from family films
/*among*/ SELECT sum(gross_box_office) FILTER(genre='Family')/sum(gross_box_office) FROM showings
--? Admissions month by month
SELECT sum(admits) FROM showings GROUP BY month(show_date)
--? Was net box office higher in Q3 than in Q2?
/*among*/ SELECT sum(net_box_office) FROM showings WHERE quarter(show_date) IN (2,3) GROUP BY quarter(show_date)
--? weekend vs weekday average admissions per showing
/*among*/ SELECT avg(admits) FROM showings GROUP BY isodow(show_date)>5
--? Change in concessions from September to October
/*among*/ SELECT sum(concessions_rev) FROM showings WHERE month(show_date)>8 GROUP BY month(show_date)
/*among*/ SELECT sum(if(month(show_date)=10,1,-1)*concessions_rev) FROM showings WHERE month(show_date)>8
/*among*/ SELECT sum(concessions_rev) FILTER(month(show_date)=10)/sum(concessions_rev) FILTER(month(show_date)=9)-1 FROM showings
--? Top 3 films by admissions
SELECT film_title FROM showings GROUP BY 1 ORDER BY sum(admits) DESC LIMIT 3
--? which site gives away the most comps
/*first*/ SELECT site FROM showings GROUP BY 1 ORDER BY sum(comps) DESC
--? What was our best day for gross box office?
/*first*/ SELECT show_date FROM showings GROUP BY 1 ORDER BY sum(gross_box_office) DESC
--? Which film had the lowest average admissions?
/*first*/ SELECT film_title FROM showings GROUP BY 1 ORDER BY avg(admits)
--? Admissions last month >> and the month before?
SELECT sum(admits) FROM showings WHERE month(show_date)=9
--? Top 3 films by admissions >> at Northgate only
SELECT film_title FROM showings WHERE site='Northgate' GROUP BY 1 ORDER BY sum(admits) DESC LIMIT 3
--? gross box office by site >> net instead
SELECT sum(net_box_office) FROM showings GROUP BY site
--? How many student tickets did we sell?
--? admissions in October 2023
