-- today: 2025-02-03
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2023-07-01'+num(i,'d',0,580)::INT d, pick(i,'l',[1,2,3,4,5,6,7]) k, ['Midtown','Riverside','Airport','Oak Park','University','Westgate','Old Town'][k] loc, ['Dana Cruz','Dana Cruz','Will Tran','Will Tran','Abe Foster','Abe Foster','Dana Cruz'][k] mg, pick(i,'p',['Google','Yelp','DoorDash','Tripadvisor']) site, if(site='DoorDash','Delivery',pick(i,'v',['Dine-in','Takeout','Drive-thru'])) vt, greatest(1,pick(i,'r',[5,5,4,4,3,2,1])-if(k=3 AND rnd(i,'z')<.6,1,0)) r, least(5,greatest(1,r+num(i,'f',-1,1))) f, if(vt='Delivery',NULL,least(5,greatest(1,r+num(i,'s',-1,1)))) s, if(r>3,'Positive',if(r=3,'Neutral','Negative')) se, pick(i,'t',['Food quality','Wait time','Staff','Value','Cleanliness']) tp, rnd(i,'a')<if(r<3,.8,.5) an, if(an,num(i,'h',1,70),NULL) h, if(r<3 AND an AND rnd(i,'c')<.5,pick(i,'g',[10,15,25]),0) cr FROM range(1,2401) t(i);
CREATE TABLE reviews AS SELECT 'RV'||(80000+i) "Review ID", d "Review Date", 200+k "Store #", loc "Location Name", mg "Area Manager", site "Source Site", vt "Visit Type", r "Star Rating", f "Food Score", s "Service Score", se Sentiment, tp "Primary Topic", if(an,'Y','N') Responded, h "Response Time (hrs)", cr "Recovery Credit ($)", if(r>3,pick(i,'x',['Great spot, will be back',NULL,'Loved it']),if(r=3,'It was fine',pick(i,'x',['Not worth it','Very disappointed',NULL]))) "Review Text" FROM _t;
--? average rating by location
SELECT avg(r) FROM _t GROUP BY k
--? How many reviews did we get last month?
SELECT count(*) FROM _t WHERE d>='2025-01-01'
--? one star reviews on Yelp
SELECT count(*) FROM _t WHERE r=1 AND site='Yelp'
--? Average food score at Riverside in 2024
SELECT avg(f) FROM _t WHERE k=2 AND year(d)=2024
--? total recovery credit December
SELECT sum(cr) FROM _t WHERE year(d)=2024 AND month(d)=12
--? negative reviews by area manager
SELECT count(*) FROM _t WHERE r<3 GROUP BY mg
--? How many reviews are about cleanliness?
SELECT count(*) FROM _t WHERE tp='Cleanliness'
--? what do people moan about most
/*first*/ SELECT tp FROM _t WHERE r<3 GROUP BY 1 ORDER BY count(*) DESC
--? How fast do we get back to guests?
SELECT avg(h) FROM _t
--? how many bad reviews have we ignored
SELECT count(*) FROM _t WHERE r<3 AND NOT an
--? Where are diners least happy?
/*first*/ SELECT loc FROM _t GROUP BY 1 ORDER BY avg(r)
--? how much have we comped at Midtown
SELECT sum(cr) FROM _t WHERE k=1
--? Response rate by site
SELECT avg(an::INT) FROM _t GROUP BY site
--? what percentage of reviews are five stars
/*among*/ SELECT avg((r=5)::INT) FROM _t
--? share of delivery reviews that are negative
/*among*/ SELECT avg((r<3)::INT) FROM _t WHERE vt='Delivery'
--? rating by month in 2024
SELECT avg(r) FROM _t WHERE year(d)=2024 GROUP BY month(d)
--? Are we rated higher on Google than Yelp?
/*among*/ SELECT avg(r) FROM _t WHERE site IN ('Google','Yelp') GROUP BY site
--? service score dine-in vs drive-thru
/*among*/ SELECT avg(s) FROM _t WHERE vt IN ('Dine-in','Drive-thru') GROUP BY vt
--? Top 3 locations by number of reviews
SELECT loc FROM _t GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which area manager has the slowest response time
/*first*/ SELECT mg FROM _t GROUP BY 1 ORDER BY avg(h) DESC
--? average rating by location >> just Google
SELECT avg(r) FROM _t WHERE site='Google' GROUP BY k
--? How many reviews did we get last month? >> and their average rating?
SELECT avg(r) FROM _t WHERE d>='2025-01-01'
--? one star reviews on Yelp >> across all sites
SELECT count(*) FROM _t WHERE r=1
--? Average check size at the Airport
--? which server gets the best reviews
